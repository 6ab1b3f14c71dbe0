weight: 0.4
locales: [en_US, en_GB, en_AU, en_CA]

words:
  races:
    en: [Harbour 10K, Midwinter Trail Run, Three Bridges Road Race, Hill Climb Classic, Lakeside Open Swim, Spring Time Trial]
    fr: [Foulées du Canal, Trail des Vignes, Corrida de Noël]
  clubs:
    en: [Fenby Harriers, Redmoor AC, City Striders, Kelby Tri, Valley Racers, Northam Flyers]
    fr: [AS Montclair, Stade Rivois, Entente du Val, US Beaulac]

facts:
  race: text(pick(races[language]))
  held: date(day(2012))
  venue: text(fake.city())
  official: text(fake.name())
  done: between(3, 6) if chance(0.8) else between(7, 12)
  seconds: some(range(1900, 2900), 15)|sort
  entrants:
    count: done + pick(0, 1, 1, 2, 3)
    facts:
      has_finished: index < done
      taken: seconds[index] if has_finished else 9999
      name: text(fake.first_name() ~ ' ' ~ fake.last_name())
      club: text(pick(clubs[language]))
      bib: number(between(1, 60) + index * 60)
      time: text('%d:%02d'|format(taken // 60, taken % 60)) if has_finished else none
      outcome: "'finished' if has_finished else pick('DNF', 'DSQ', 'DNS')"
      status: "implied({'finished': 'finished', 'DNF': 'did_not_finish', 'DSQ': 'disqualified', 'DNS': 'did_not_start'}[outcome])"
  winner: entrants[0].name
  best: entrants[0].time
  winners_club: entrants[0].club
  third: entrants[2].name
  slowest: entrants[done - 1].name
  podium: entrants[:3]
  unplaced: entrants[done:]
  barred: entrants|selectattr('outcome', 'eq', 'DSQ')|list
  quick: entrants|selectattr('taken', 'lt', 2100)|list
  record: "'%d:%02d'|format(between(29, 30), between(0, 59))"

layouts:
  - text: |
      {{ race }} - {{ pick('Official results', 'Results') }}
      {{ venue }}, {{ held }}
      Place | Name | Club | Time
      {% for e in entrants %}
      {{ loop.index if e.time else '-' }} | {{ e.name }} | {{ e.club }} | {{ e.time or e.outcome }}
      {% endfor %}
      {{ 'Course record: ' ~ record ~ ' (' ~ fake.name() ~ ')' if chance(0.6) }}
  - text: |
      {{ row('Bib', 'Athlete', 'Halfway', 'Finish') }}
      {% for e in entrants %}
      {{ row(e.bib, e.name, '%d:%02d'|format(e.taken // 120, between(0, 59)) if e.time else '--', e.time or e.outcome) }}
      {% endfor %}
      {{ race }}{{ ', held ' ~ held if chance(0.6) }}. Referee: {{ official }}
  - text: |
      Well done to all at the {{ race }}{{ ' in ' ~ venue if chance(0.6) }}! Last year's winner {{ fake.name() }} was watching.
      {% for e in entrants %}
      {{ loop.index ~ ') ' if e.time }}{{ e.name }} ({{ e.club }}) {{ e.time or {'DNF': 'pulled out halfway', 'DSQ': 'struck off for cutting the course', 'DNS': 'never made the start line'}[e.outcome] }}
      {% endfor %}
      Entries for next year open on {{ date(later(held.value, 200)) }}.
  - text: |
      time;athlete;team;bib
      {% for e in entrants %}
      {{ e.time or e.outcome }};{{ e.name }};{{ e.club }};{{ e.bib }}
      {% endfor %}
      {{ 'race date: ' ~ held if chance(0.5) }}
  - locales: [fr_FR]
    text: |
      Classement - {{ race }}
      Le {{ held }} à {{ venue }}
      Rang | Dossard | Nom | Temps
      {% for e in entrants %}
      {{ loop.index if e.time else '-' }} | {{ e.bib }} | {{ e.name }} | {{ e.time or {'DNF': 'abandon', 'DSQ': 'disqualifié', 'DNS': 'non partant'}[e.outcome] }}
      {% endfor %}
      {{ 'Juge-arbitre : ' ~ official if chance(0.5) }}

fields:
  - {fact: winner, keys: [winner, first_place], descriptions: [Who won this race]}
  - {fact: race, keys: [event, race_name]}
  - {fact: held, keys: [date, race_date]}
  - {fact: venue, keys: [town, location]}
  - {fact: official, keys: [referee, chief_official]}
  - {fact: best, keys: [winning_time, winner_finish_time]}
  - {fact: winners_club, keys: [winner_club, winning_athlete_team]}
  - {fact: third, keys: [third_place, bronze_medallist]}
  - {fact: slowest, keys: [last_finisher, slowest_finisher], descriptions: [The last person with a finishing time]}
  - fact: podium
    keys: [podium, top_three, medallists]
    descriptions: [The first three only]
    fields:
      - {fact: name, keys: [name, athlete]}
      - {fact: time, keys: [time, finish_time]}
      - {fact: club, keys: [club, team]}
      - {fact: bib, keys: [bib, race_number]}
  - fact: unplaced
    keys: [non_finishers, unclassified]
    descriptions: [Everyone listed without a finishing time]
    fields:
      - {fact: name, keys: [name, athlete]}
      - {fact: status, keys: [reason, status], choices: [did_not_finish, did_not_start, disqualified]}
      - {fact: club, keys: [club, team]}
  - {fact: barred, item: name, keys: [disqualified, disqualified_athletes]}
  - {fact: quick, item: name, keys: [qualifiers, fast_finishers], descriptions: [Names of those who finished in under 35 minutes], needs_description: true}
