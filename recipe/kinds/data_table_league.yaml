weight: 0.4
locales: [en_US, en_GB, en_AU]

words:
  places:
    en: [Ashcombe, Brayford, Calder Vale, Dunmere, Eastwick, Fenby, Glenholt, Harwick, Ivybank, Kelby, Larkhill, Marlow Bay, Northam, Oakridge, Penwith, Redmoor, Stanwell, Thornby]
    es: [Valdemar, Peñalta, Ribera, Montclar, San Telmo, Almenar, Torrealba, Las Lomas, Castrillo, Navalón, Puerto Sol, Olivares, Miraflor, Robledo, Fuentes]
  endings:
    en: [United, Rovers, Town, Athletic, FC, Wanderers, Hawks, Reserves]
    es: [CF, UD, Atlético, Deportivo]
  leagues:
    en: [County Premier Division, Sunday League Division Two, Coastal Hockey League, Valley Youth League, Metro Futsal Conference]
    es: [Liga Comarcal, Primera Regional, Liga Juvenil del Norte]

facts:
  league: text(pick(leagues[language]))
  year: between(2010, 2026)
  season: text(year ~ pick('/', '-') ~ (year - 1999))
  updated: date(later(day(year + 1, year + 1).replace(month=2, day=1), between(0, 70)))
  games: between(18, 26)
  size: between(4, 7) if chance(0.85) else between(8, 15)
  towns: shuffled(places[language])
  totals: some(range(6, games * 2 + 4), size)|sort(reverse=true)
  teams:
    count: size
    facts:
      total: totals[index]
      level: total % 3 + 3 * between(0, 1)
      name: text(towns[index] ~ ' ' ~ pick(endings[language]))
      wins: number((total - level) // 3)
      draws: number(level)
      losses: number(games - (total - level) // 3 - level)
      points: number(total)
      played: number(games)
      difference: number((wins.value - losses.value) * 2 + between(-3, 3))
  leader: teams[0].name
  best: teams[0].points
  second: teams[1].name
  bottom: teams[-1].name
  podium: teams[:3]
  down: teams[-2:]
  strong: teams|selectattr('total', 'ge', 40)|list
  weak: teams|selectattr('total', 'lt', 15)|list
  scorer: text(fake.name())

layouts:
  - text: |
      {{ league }} {{ season }}
      Pos | Team | P | W | D | L | Pts
      {% for t in teams %}
      {{ loop.index }} | {{ t.name }} | {{ t.played }} | {{ t.wins }} | {{ t.draws }} | {{ t.losses }} | {{ t.points }}
      {% endfor %}
      {{ 'Last updated ' ~ updated if chance(0.6) }}
  - text: |
      Standings as of {{ updated }}{{ ' - ' ~ league if chance(0.6) }}
      {{ row('Club', 'Pts', 'GD', 'Won') }}
      {% for t in teams %}
      {{ row(t.name, t.points, t.difference, t.wins) }}
      {% endfor %}
      {{ 'Leading scorer: ' ~ scorer ~ ' (' ~ between(12, 30) ~ ')' if chance(0.5) else 'Compiled by ' ~ fake.name() }}
  - text: |
      {{ pick('How they stand', 'Here is the table') }} in the {{ league }}, which {{ pick(teams[1:]).name }} won last year:
      {% for t in teams %}
      {{ loop.index }}. {{ t.name }} - {{ t.points }} pts ({{ t.wins }}W {{ t.losses }}L)
      {% endfor %}
      {{ 'Nobody has more goals than ' ~ scorer ~ '. ' if chance(0.5) }}Next fixtures: {{ date(later(updated.value, 6)) }}.
  - text: |
      | Team | Lost | Drawn | Won | Points |
      |:--|--:|--:|--:|--:|
      {% for t in teams %}
      | {{ t.name }} | {{ t.losses }} | {{ t.draws }} | {{ t.wins }} | **{{ t.points }}** |
      {% endfor %}
      Season {{ season }}. Three points for a win.
  - locales: [es_ES, es_MX]
    text: |
      Clasificación: {{ league }}, temporada {{ season }}
      Equipo | Puntos | Jugados | Ganados | Perdidos
      {% for t in teams %}
      {{ t.name }} | {{ t.points }} | {{ t.played }} | {{ t.wins }} | {{ t.losses }}
      {% endfor %}
      {{ 'Máximo goleador: ' ~ scorer if chance(0.5) else 'Actualizada el ' ~ updated }}

fields:
  - {fact: leader, keys: [leader, top_team, first_place], descriptions: [The team now at the top]}
  - {fact: league, keys: [league, competition]}
  - {fact: season, keys: [season, season_years]}
  - {fact: updated, keys: [updated_on, as_of_date], descriptions: [The date of the table]}
  - {fact: best, keys: [leader_points, highest_points]}
  - {fact: second, keys: [second_place, runner_up]}
  - {fact: bottom, keys: [last_place, bottom_team]}
  - {fact: scorer, keys: [top_scorer, leading_goalscorer], descriptions: [The player with the most goals]}
  - fact: podium
    keys: [top_three, leaders, teams]
    descriptions: [Only the first three teams, The three highest placed]
    needs_description: true
    fields: &team
      - {fact: name, keys: [team, name, club]}
      - {fact: points, keys: [points, pts]}
      - {fact: wins, keys: [wins, won]}
      - {fact: draws, keys: [draws, drawn], descriptions: [Null if the table does not give them], needs_description: true}
      - {fact: losses, keys: [losses, lost], descriptions: [Null if the table does not give them], needs_description: true}
      - {fact: difference, keys: [goal_difference, gd]}
  - {fact: weak, keys: [struggling_teams, teams_at_risk], descriptions: [Teams with fewer than 15 points], needs_description: true, fields: *team}
  - {fact: down, item: name, keys: [relegation_zone, bottom_two], descriptions: ["The last two teams, in the table's order"], needs_description: true}
  - {fact: strong, item: name, keys: [qualified, contenders], descriptions: [Teams with 40 points or more, Every club that has at least 40 points], needs_description: true}
