- schema: |
    {player: [string], coach: [string], club: [string], stadium: [string], competition: [string], referee: [string], country: [string], position: [string], broadcaster: [string]}
  records:
    - text: |
        Teo Marangon scored twice as Udinese knocked Torino out of the Coppa Italia. Referee Fabio Lenzi sent off Kwame Dorsey late on.
      data: |
        {"player": ["Teo Marangon", "Kwame Dorsey"], "coach": [], "club": ["Udinese", "Torino"], "stadium": [], "competition": ["Coppa Italia"], "referee": ["Fabio Lenzi"], "country": [], "position": [], "broadcaster": []}
    - text: |
        Bill Shankly managed Liverpool for fifteen years , and his statue stands outside Anfield .
      data: |
        {"player": [], "coach": ["Bill Shankly"], "club": ["Liverpool"], "stadium": ["Anfield"], "competition": [], "referee": [], "country": [], "position": [], "broadcaster": []}
    - text: |
        We need a left back and a goalkeeper far more than another striker, whatever Sky Sports says.
      data: |
        {"player": [], "coach": [], "club": [], "stadium": [], "competition": [], "referee": [], "country": [], "position": ["left back", "goalkeeper", "striker"], "broadcaster": ["Sky Sports"]}

- schema: |
    {athletes: [string], events: [string], games: [string] (multi-sport meetings), host_cities: [string], governing_bodies: [string], banned_substances: [string], injuries: [string]}
  records:
    - text: |
        Emil Zátopek won the 5,000 metres, 10,000 metres and marathon at the 1952 Summer Olympics in Helsinki.
      data: |
        {"athletes": ["Emil Zátopek"], "events": ["5,000 metres", "10,000 metres", "marathon"], "games": ["1952 Summer Olympics"], "host_cities": ["Helsinki"], "governing_bodies": [], "banned_substances": [], "injuries": []}
    - text: |
        World Athletics suspended Darya Velko after a sample showed stanozolol .
      data: |
        {"athletes": ["Darya Velko"], "events": [], "games": [], "host_cities": [], "governing_bodies": ["World Athletics"], "banned_substances": ["stanozolol"], "injuries": []}
    - text: |
        A torn hamstring has ruled Jomo Kiprono-Hale out of the Commonwealth Games.
      data: |
        {"athletes": ["Jomo Kiprono-Hale"], "events": [], "games": ["Commonwealth Games"], "host_cities": [], "governing_bodies": [], "banned_substances": [], "injuries": ["torn hamstring"]}

- schema: |
    {tennis_players: [string], golfers: [string], tournaments: [string], golf_courses: [string], surfaces: [string], shots: [string], sponsors: [string]}
  records:
    - text: |
        Björn Borg won the French Open on clay and Wimbledon on grass three summers running.
      data: |
        {"tennis_players": ["Björn Borg"], "golfers": [], "tournaments": ["French Open", "Wimbledon"], "golf_courses": [], "surfaces": ["clay", "grass"], "shots": [], "sponsors": []}
    - text: |
        Tom Watson edged Jack Nicklaus at Turnberry in 1977 .
      data: |
        {"tennis_players": [], "golfers": ["Tom Watson", "Jack Nicklaus"], "tournaments": [], "golf_courses": ["Turnberry"], "surfaces": [], "shots": [], "sponsors": []}
    - text: |
        My forehand is fine but my backhand slice floats and my kick serve just sits up.
      data: |
        {"tennis_players": [], "golfers": [], "tournaments": [], "golf_courses": [], "surfaces": [], "shots": ["forehand", "backhand slice", "kick serve"], "sponsors": []}

- schema: |
    {drivers: [string], teams: [string], circuits: [string], races: [string], car_parts: [string], tyre_makers: [string], cyclists: [string], climbs: [string]}
  records:
    - text: |
        Ayrton Senna won the Monaco Grand Prix five times for McLaren and once for Lotus.
      data: |
        {"drivers": ["Ayrton Senna"], "teams": ["McLaren", "Lotus"], "circuits": [], "races": ["Monaco Grand Prix"], "car_parts": [], "tyre_makers": [], "cyclists": [], "climbs": []}
    - text: |
        A broken gearbox and a cracked front wing ended testing early at Silverstone , leaving Pirelli short of data .
      data: |
        {"drivers": [], "teams": [], "circuits": ["Silverstone"], "races": [], "car_parts": ["gearbox", "front wing"], "tyre_makers": ["Pirelli"], "cyclists": [], "climbs": []}
    - text: |
        Marco Pantani attacked on the Col du Galibier and took the lead of the Tour de France.
      data: |
        {"drivers": [], "teams": [], "circuits": [], "races": ["Tour de France"], "car_parts": [], "tyre_makers": [], "cyclists": ["Marco Pantani"], "climbs": ["Col du Galibier"]}

- schema: |
    {exercises: [string], muscles: [string], equipment: [string], supplements: [string], martial_arts: [string], gyms: [string]}
  records:
    - text: |
        Romanian deadlifts hit the hamstrings and glutes; use a barbell or a pair of kettlebells.
      data: |
        {"exercises": ["Romanian deadlifts"], "muscles": ["hamstrings", "glutes"], "equipment": ["barbell", "kettlebells"], "supplements": [], "martial_arts": [], "gyms": []}
    - text: |
        Ironworks Fitness now runs classes in judo , Muay Thai and Brazilian jiu-jitsu .
      data: |
        {"exercises": [], "muscles": [], "equipment": [], "supplements": [], "martial_arts": ["judo", "Muay Thai", "Brazilian jiu-jitsu"], "gyms": ["Ironworks Fitness"]}
    - text: |
        is creatine worth it if I'm already on whey protein?
      data: |
        {"exercises": [], "muscles": [], "equipment": [], "supplements": ["creatine", "whey protein"], "martial_arts": [], "gyms": []}

- schema: |
    {cricketer: [string], national_team: [string], ground: [string], trophy: [string], umpire: [string], type_of_delivery: [string]}
  records:
    - text: |
        Shane Warne bowled Mike Gatting with a leg break at Old Trafford, and Australia went on to keep the Ashes.
      data: |
        {"cricketer": ["Shane Warne", "Mike Gatting"], "national_team": ["Australia"], "ground": ["Old Trafford"], "trophy": ["Ashes"], "umpire": [], "type_of_delivery": ["leg break"]}
    - text: |
        Dickie Bird stood in his last Test at Lord 's in 1996 .
      data: |
        {"cricketer": [], "national_team": [], "ground": ["Lord 's"], "trophy": [], "umpire": ["Dickie Bird"], "type_of_delivery": []}
    - text: |
        She has a lovely yorker and a decent bouncer, but no slower ball yet.
      data: |
        {"cricketer": [], "national_team": [], "ground": [], "trophy": [], "umpire": [], "type_of_delivery": ["yorker", "bouncer", "slower ball"]}

- schema: |
    {Teams: [string], Leagues: [string], Players: [string], Colleges: [string], Awards: [string], Arenas: [string], Owners: [string]}
  records:
    - text: |
        The Milwaukee Bucks drafted Dashiell Okoro out of Gonzaga University on Thursday.
      data: |
        {"Teams": ["Milwaukee Bucks"], "Leagues": [], "Players": ["Dashiell Okoro"], "Colleges": ["Gonzaga University"], "Awards": [], "Arenas": [], "Owners": []}
    - text: |
        Wayne Gretzky won the Hart Memorial Trophy in each of his first eight seasons in the National Hockey League .
      data: |
        {"Teams": [], "Leagues": ["National Hockey League"], "Players": ["Wayne Gretzky"], "Colleges": [], "Awards": ["Hart Memorial Trophy"], "Arenas": [], "Owners": []}
    - text: |
        Lorraine Tibbets, who bought the Duluth Herons last year, wants to replace the ageing Lakeside Coliseum.
      data: |
        {"Teams": ["Duluth Herons"], "Leagues": [], "Players": [], "Colleges": [], "Awards": [], "Arenas": ["Lakeside Coliseum"], "Owners": ["Lorraine Tibbets"]}
