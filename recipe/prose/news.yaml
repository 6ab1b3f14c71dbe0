- schema: >-
    {winner: string?, party: string?, votes: integer?, majority: integer?, turnout_percent: number?,
    other_candidates: [string], seat_changed_hands: boolean?}
  records:
    - text: >-
        The Greens have taken Harrow Fen ward from Labour after a recount. Imogen Sattar polled
        1,284 votes, just 37 more than Labour's Colin Brathwaite, with independent Ros Teague a
        distant third on 206. Returning officer Paul Whitlam said turnout was 31.4 per cent, down
        from 38 per cent last time.
      data: >-
        {"winner": "Imogen Sattar", "party": "Greens", "votes": 1284, "majority": 37,
        "turnout_percent": 31.4, "other_candidates": ["Colin Brathwaite", "Ros Teague"],
        "seat_changed_hands": true}
    - text: >-
        Dale R. Hutchins Jr. will serve a fourth term as county assessor after nobody filed to run
        against him. Clerk Maria Ostrowski said the race would be left off the ballot, saving about
        $4,200 in printing. Hutchins, a Republican, won 9,870 votes when he last faced a challenger
        eight years ago.
      data: >-
        {"winner": "Dale R. Hutchins Jr.", "party": "Republican", "votes": null, "majority": null,
        "turnout_percent": null, "other_candidates": [], "seat_changed_hands": false}

- schema: >-
    {union: string?, employer: string, workers: integer? (how many take part in the action), start:
    date?, days: integer?, demands: [string], status: "threatened" | "under way" | "called off" |
    "ended"}
  records:
    - text: >-
        About 450 of the 1,100 staff at Norvale Ferries Ltd walked out this morning, 6 March 2023,
        at the start of a three-day stoppage. The Maritime Crews Union wants a 7% pay rise and an
        end to split shifts. The company has offered 4% and a one-off bonus, and says freight
        sailings will continue.
      data: >-
        {"union": "Maritime Crews Union", "employer": "Norvale Ferries Ltd", "workers": 450,
        "start": "2023-03-06", "days": 3, "demands": ["a 7% pay rise", "an end to split shifts"],
        "status": "under way"}
    - text: >-
        Bins will be emptied as normal after all. Refuse crews employed by Clearway Environmental
        had been due to stop work for a fortnight from 12 August 2024, but dropped the plan last
        night after nine hours of talks. Neither side would say what had been asked for or agreed.
        Around 60,000 homes would have been affected.
      data: >-
        {"union": null, "employer": "Clearway Environmental", "workers": null, "start":
        "2024-08-12", "days": 14, "demands": [], "status": "called off"}
    - text: >-
        Die Gewerkschaft Pflege Nord droht der Klinikum Seeburg gGmbH mit Streik. Sollte bis zum 15.
        Mai 2025 kein Angebot vorliegen, werde man die Mitglieder befragen, sagte Sprecherin Anke
        Rohde. Gefordert werden 300 Euro mehr im Monat und zwei zusätzliche Urlaubstage. Das Haus
        hat 620 Betten und rund 1.400 Beschäftigte.
      data: >-
        {"union": "Pflege Nord", "employer": "Klinikum Seeburg gGmbH", "workers": null, "start":
        null, "days": null, "demands": ["300 Euro mehr im Monat", "zwei zusätzliche Urlaubstage"],
        "status": "threatened"}

- schema: >-
    {home: {team: string, goals: integer}, away: {team: string, goals: integer}, scorers: [{player:
    string, minute: integer?}], sent_off: [string], attendance: integer?}
  records:
    - text: >-
        Calder Rovers came from behind to win 2-1 at Ashby Town in front of 3,412. Leon Marsh headed
        the hosts in front on 18 minutes, but Tariq Bell levelled in the 55th and, after Ashby
        captain Owen Pryce saw red, substitute Jonas Eklund struck late on. Sam Doyle had a goal
        ruled out for offside.
      data: >-
        {"home": {"team": "Ashby Town", "goals": 1}, "away": {"team": "Calder Rovers", "goals": 2},
        "scorers": [{"player": "Leon Marsh", "minute": 18}, {"player": "Tariq Bell", "minute": 55},
        {"player": "Jonas Eklund", "minute": null}], "sent_off": ["Owen Pryce"], "attendance": 3412}
    - text: >-
        Portlee United and their visitors Dunmore Athletic played out a goalless draw in driving
        rain. Keira Walshe hit the bar on 63 minutes and Ana Ruiz had a penalty saved by Beth Okoro,
        who was later booked for time-wasting. The 5,000-seat ground was far from full. Dunmore won
        the reverse fixture 3-0.
      data: >-
        {"home": {"team": "Portlee United", "goals": 0}, "away": {"team": "Dunmore Athletic",
        "goals": 0}, "scorers": [], "sent_off": [], "attendance": null}
    - text: >-
        El Atlético Valdemora cayó en casa por 0-2 ante el CD Ribalta, con 7.850 espectadores en las
        gradas. Iker Salcedo abrió el marcador en el minuto 12 tras un pase de Hugo Marín, y Bruno
        Teixeira sentenció de penalti en el 81. Los locales acabaron con nueve por las expulsiones
        de Raúl Ibáñez y Nico Ferrer.
      data: >-
        {"home": {"team": "Atlético Valdemora", "goals": 0}, "away": {"team": "CD Ribalta", "goals":
        2}, "scorers": [{"player": "Iker Salcedo", "minute": 12}, {"player": "Bruno Teixeira",
        "minute": 81}], "sent_off": ["Raúl Ibáñez", "Nico Ferrer"], "attendance": 7850}

- schema: >-
    {city: string, organiser: string?, crowd: integer? (the police estimate only), arrests:
    integer?, violent: boolean?, summary: string (one sentence)}
  records:
    - text: >-
        LEEDS — Tenants marched on the Civic Hall on Saturday to demand a rent freeze. Homes Before
        Profit, which called the march, claimed 12,000 people took part; West Yorkshire Police put
        the figure at seven thousand. A spokesman said the day passed off peacefully and nobody was
        arrested. Coaches came from Bradford and Hull.
      data: >-
        {"city": "Leeds", "organiser": "Homes Before Profit", "crowd": 7000, "arrests": 0,
        "violent": false, "summary": "Thousands of tenants marched peacefully in Leeds to demand a
        rent freeze."}
    - text: >-
        Bottles and paving stones were thrown at officers in Rotterdam overnight as a rally against
        port job cuts turned ugly. Twenty-three people were detained and four officers hurt.
        Participants told reporters that at least 2,000 had turned up, though police declined to
        give a number. The Dock Workers' Alliance denied any part in organising it.
      data: >-
        {"city": "Rotterdam", "organiser": null, "crowd": null, "arrests": 23, "violent": true,
        "summary": "A rally against port job cuts in Rotterdam turned violent, and 23 people were
        detained."}

- schema: >-
    {location: string, high: number?, low: number?, unit: "celsius" | "fahrenheit" | null, max_gust:
    string?, precipitation: "none" | "rain" | "snow" | "hail", warnings: [string]}
  records:
    - text: >-
        Forecast for Teller County: snow developing after noon, 4 to 7 inches by midnight. High near
        28°F, falling to 9 overnight with wind chills of minus 12. North winds 20 mph, gusting to 45
        mph. A Winter Storm Warning and a Wind Chill Advisory are in effect. Yesterday's Red Flag
        Warning has expired.
      data: >-
        {"location": "Teller County", "high": 28, "low": 9, "unit": "fahrenheit", "max_gust": "45
        mph", "precipitation": "snow", "warnings": ["Winter Storm Warning", "Wind Chill Advisory"]}
    - text: >-
        After a week of downpours, Galway can put the umbrellas away: tomorrow stays dry from start
        to finish, with long sunny spells and a light breeze of 10 km/h. Expect a top of 19C, a
        little short of the 22C likely in Dublin. The yellow rain alert was lifted at six this
        evening.
      data: >-
        {"location": "Galway", "high": 19, "low": null, "unit": "celsius", "max_gust": null,
        "precipitation": "none", "warnings": []}
    - text: >-
        Météo à Grenoble : la journée de mardi débutera dans le froid, avec -3 °C au lever du jour,
        contre 2 °C lundi. Des averses de pluie arriveront l'après-midi et le thermomètre plafonnera
        à 6 °C. Le vent soufflera à 30 km/h, avec des rafales à 75 km/h. Une vigilance jaune vent
        reste en vigueur.
      data: >-
        {"location": "Grenoble", "high": 6, "low": -3, "unit": "celsius", "max_gust": "75 km/h",
        "precipitation": "rain", "warnings": ["vigilance jaune vent"]}

- schema: >-
    {quotes: [{speaker: string, role: string?, quote: string}] (direct speech only), place: string?,
    topic: "health" | "education" | "transport" | "crime" | "environment", declined_to_comment:
    [string]}
  records:
    - text: >-
        Parents in Wexcombe have six weeks to find new places after the closure of the village
        primary was confirmed. "We simply ran out of children," said head teacher Fiona Adeyemi.
        Councillor Rob Lisle said that buses would be provided. Mark Tindall was unconvinced: "My
        daughter is five and that is an hour each way." The Oakfield Academy Trust would not
        comment.
      data: >-
        {"quotes": [{"speaker": "Fiona Adeyemi", "role": "head teacher", "quote": "We simply ran out
        of children"}, {"speaker": "Mark Tindall", "role": null, "quote": "My daughter is five and
        that is an hour each way"}], "place": "Wexcombe", "topic": "education",
        "declined_to_comment": ["Oakfield Academy Trust"]}
    - text: >-
        Raw sewage entered the river on 214 days last year, according to figures released to
        anglers. Club secretary Neil Varga said the trout had all but vanished, and called for an
        inquiry. The water company's chief engineer, Sunita Rao, accepted the figures and told this
        paper that a new storm tank was being designed.
      data: >-
        {"quotes": [], "place": null, "topic": "environment", "declined_to_comment": []}

- schema: >-
    {project: string, cost: number? (the latest figure, in whole currency units), currency: string?
    (ISO code), opening_date: date?, contractor: string?, funders: [string], delayed: boolean?}
  records:
    - text: >-
        The Saltmarsh Relief Road will not open until 14 September 2026, eighteen months later than
        promised. Its bill has grown from £62 million to £88.5 million, which builder Kerrigan Civil
        Engineering plc blames on soft ground. The Department for Transport and Eastholme Borough
        Council are paying; the Wildlife Forum opposed the route.
      data: >-
        {"project": "Saltmarsh Relief Road", "cost": 88500000, "currency": "GBP", "opening_date":
        "2026-09-14", "contractor": "Kerrigan Civil Engineering plc", "funders": ["Department for
        Transport", "Eastholme Borough Council"], "delayed": true}
    - text: >-
        Cyclists streamed over the Juniper Street Footbridge on June 3, 2022, when it opened a month
        ahead of schedule. The 310-foot span, designed by Okada Lind Architects, replaces a crossing
        condemned in 2017. Mayor Tess Holloway cut the ribbon and said she expects 2,500 users a day
        by next summer.
      data: >-
        {"project": "Juniper Street Footbridge", "cost": null, "currency": null, "opening_date":
        "2022-06-03", "contractor": null, "funders": [], "delayed": false}
    - text: >-
        Plans for the Lindqvist Aquatic Centre went on show on 9 January 2025. The pool is priced at
        €24m, of which €6m would come from the Aune Foundation and the rest from the City of Turku.
        A builder will be chosen by tender, and no timetable has yet been set for the work.
      data: >-
        {"project": "Lindqvist Aquatic Centre", "cost": 24000000, "currency": "EUR", "opening_date":
        null, "contractor": null, "funders": ["Aune Foundation", "City of Turku"], "delayed": null}

- schema: >-
    {award: string, winner: string, winning_work: string?, prize_money: number?, runners_up:
    [string], judges: [string]}
  records:
    - text: >-
        Debut novelist Nkechi Obuya has won the Hallam Prize for Fiction for The Salt in My Mother's
        Coat, beating the favourite, Piers Langdon, and Mei-Lin Chou. She takes home £25,000, while
        each of the others receives £1,500. Chair of judges Alasdair Munro called it astonishing.
        Last year's winner, Ruth Kessel, presented the cheque.
      data: >-
        {"award": "Hallam Prize for Fiction", "winner": "Nkechi Obuya", "winning_work": "The Salt in
        My Mother's Coat", "prize_money": 25000, "runners_up": ["Piers Langdon", "Mei-Lin Chou"],
        "judges": ["Alasdair Munro"]}
    - text: >-
        A lollipop man who has not missed a morning in 31 years is this year's Tarnside Citizen of
        the Year. Wilf Garbutt, 79, was nominated by pupil Aisha Noor and chosen by readers' votes.
        He received a glass bowl at a dinner that raised £3,800 for the local hospice.
      data: >-
        {"award": "Tarnside Citizen of the Year", "winner": "Wilf Garbutt", "winning_work": null,
        "prize_money": null, "runners_up": [], "judges": []}

- schema: >-
    {race: string, distance_km: number?, podium: [{place: 1-3, name: string, time: string?}],
    course_record_broken: boolean?, finishers: integer?, withdrew: [string]}
  records:
    - text: >-
        Hanna Bekele ran away with the Lakeshore Half Marathon in 1:09:42, eleven seconds outside
        the course best. Third-placed Joy Mutai (1:11:05) was caught on the line by Clara Voss, with
        Edda Lund fourth. Defending champion Rina Sato pulled out at 15 km. Of 6,200 starters, 5,947
        completed the 21.1 km.
      data: >-
        {"race": "Lakeshore Half Marathon", "distance_km": 21.1, "podium": [{"place": 1, "name":
        "Hanna Bekele", "time": "1:09:42"}, {"place": 2, "name": "Clara Voss", "time": null},
        {"place": 3, "name": "Joy Mutai", "time": "1:11:05"}], "course_record_broken": false,
        "finishers": 5947, "withdrew": ["Rina Sato"]}
    - text: >-
        Nobody has ever got round the Black Crag Fell Race faster than Euan Tolmie did on Sunday.
        The shepherd's winning 58:16 took almost a minute off the 59:09 set by Ian Birkett in 1998.
        Birkett, now 61, was marshalling at the summit, 740 metres up. Entries were capped at 200.
      data: >-
        {"race": "Black Crag Fell Race", "distance_km": null, "podium": [{"place": 1, "name": "Euan
        Tolmie", "time": "58:16"}], "course_record_broken": true, "finishers": null, "withdrew": []}

- schema: >-
    {player: string, from_club: string?, to_club: string?, fee: number? (guaranteed amount, without
    add-ons), contract_years: number?, deal: "permanent" | "loan" | "free transfer" | "extension",
    confirmed: boolean (announced by a club, as opposed to rumoured)}
  records:
    - text: >-
        Redmoor City have unveiled winger Matteo Sarr, 22, who arrives from FC Lauterbach on a
        four-and-a-half-year contract. City pay an initial £7.2m, which could reach £9m with
        bonuses. Sarr spent last season on loan at Vale Wanderers, scoring eleven times, and had
        also been linked with Sporting Almar.
      data: >-
        {"player": "Matteo Sarr", "from_club": "FC Lauterbach", "to_club": "Redmoor City", "fee":
        7200000, "contract_years": 4.5, "deal": "permanent", "confirmed": true}
    - text: >-
        Whispers from the training ground suggest Holt Albion want to borrow goalkeeper Pavel Drozd
        until the summer. Drozd has not played since Kingsmere FC bought him for £3 million, and
        still has two years left on his deal there. Both clubs are staying silent, and his agent,
        Lia Conti, called the story premature.
      data: >-
        {"player": "Pavel Drozd", "from_club": "Kingsmere FC", "to_club": "Holt Albion", "fee":
        null, "contract_years": null, "deal": "loan", "confirmed": false}
    - text: >-
        Ufficiale: la Virtus Montelago ha annunciato sul proprio sito l'arrivo del difensore Davide
        Ferraro, 29 anni, a parametro zero. Il giocatore, il cui contratto con l'AC Torrenova è
        scaduto a giugno, ha firmato per tre stagioni e guadagnerà 450.000 euro l'anno. Decisiva la
        telefonata dell'allenatore Sergio Bassi.
      data: >-
        {"player": "Davide Ferraro", "from_club": "AC Torrenova", "to_club": "Virtus Montelago",
        "fee": 0, "contract_years": 3, "deal": "free transfer", "confirmed": true}

- schema: >-
    {body: string, measure: string, votes: {for: integer?, against: integer?, abstained: integer?},
    outcome: "passed" | "rejected" | "postponed", sponsor: string?, takes_effect: date?}
  records:
    - text: >-
        The Marlow Springs City Council voted 5-2 on Feb. 11, 2025, to adopt the Short-Term Rental
        Ordinance, with one member abstaining. Introduced by Denise Kwan, it caps permits at 300
        starting July 1, 2025. Councilman Art Feeney, who voted no, predicted lawsuits. An earlier
        version failed 3-5 in November.
      data: >-
        {"body": "Marlow Springs City Council", "measure": "Short-Term Rental Ordinance", "votes":
        {"for": 5, "against": 2, "abstained": 1}, "outcome": "passed", "sponsor": "Denise Kwan",
        "takes_effect": "2025-07-01"}
    - text: >-
        The Night Flights Bill fell in the Island Assembly yesterday, by nineteen votes to fourteen.
        It would have closed the airport between 11pm and 6am from 1 April 2024. Transport minister
        Hugh Corlett had warned that the mail would arrive a day late. Its author, Moira Quayle,
        promised to try again.
      data: >-
        {"body": "Island Assembly", "measure": "Night Flights Bill", "votes": {"for": 14, "against":
        19, "abstained": null}, "outcome": "rejected", "sponsor": "Moira Quayle", "takes_effect":
        null}
    - text: >-
        With only four of its nine members present, the Pine Hollow School Board could not take up
        the Student Phone Policy on Monday and put it off until October 20, 2025. Thirty parents had
        signed up to speak, most of them in favor. Superintendent Gail Brandt apologized for the
        wasted evening.
      data: >-
        {"body": "Pine Hollow School Board", "measure": "Student Phone Policy", "votes": {"for":
        null, "against": null, "abstained": null}, "outcome": "postponed", "sponsor": null,
        "takes_effect": null}

- schema: >-
    {pollster: string?, commissioned_by: string?, sample_size: integer?, fieldwork_end: date?,
    margin_of_error: number?, results: [{option: string, percent: number}] (this poll only)}
  records:
    - text: >-
        Support for the tram extension is slipping. In a Brightwell Research survey for the Evening
        Courier, 47% were in favour, down from 55% in spring, while 41% were opposed and 12%
        undecided. The firm questioned 1,016 adults between 2 and 5 October 2023. Figures are
        accurate to within 3.1 points.
      data: >-
        {"pollster": "Brightwell Research", "commissioned_by": "Evening Courier", "sample_size":
        1016, "fieldwork_end": "2023-10-05", "margin_of_error": 3.1, "results": [{"option": "in
        favour", "percent": 47}, {"option": "opposed", "percent": 41}, {"option": "undecided",
        "percent": 12}]}
    - text: >-
        The mayoral campaign of Luis Arrieta said on May 8, 2024 that a private poll shows him
        ahead, but refused to release the numbers or say who conducted it. The only detail offered
        was that six hundred likely voters were called. The survey was paid for by Neighbors for
        Arrieta. He took 44 percent four years ago.
      data: >-
        {"pollster": null, "commissioned_by": "Neighbors for Arrieta", "sample_size": 600,
        "fieldwork_end": null, "margin_of_error": null, "results": []}

- schema: >-
    {name: string, age: integer?, last_seen_place: string?, last_seen_date: date?, clothing:
    [string], found: boolean, phone: string?}
  records:
    - text: >-
        Police are increasingly concerned for Dennis Ackroyd, 81, of Mill Lane, who has dementia. He
        was last seen at Thorley bus station on 17 November 2024 and reported missing by his
        daughter Karen, 54, the next day. He wore a green waxed jacket, grey trousers and a flat
        cap, and carries a stick. Ring 01632 960 441, quoting log 0872.
      data: >-
        {"name": "Dennis Ackroyd", "age": 81, "last_seen_place": "Thorley bus station",
        "last_seen_date": "2024-11-17", "clothing": ["green waxed jacket", "grey trousers", "flat
        cap"], "found": false, "phone": "01632 960 441"}
    - text: >-
        UPDATE, 4 July 2023: Hiker Marisol Vega is back with her family. A helicopter crew spotted
        her near Cutler Creek this morning, thirsty but unhurt. Nobody had seen her since she left
        the Bear Notch trailhead two days ago. Sheriff Tom Aiken thanked the 45 volunteers and asked
        people to stop calling the tip line.
      data: >-
        {"name": "Marisol Vega", "age": null, "last_seen_place": "Bear Notch trailhead",
        "last_seen_date": "2023-07-02", "clothing": [], "found": true, "phone": null}

- schema: >-
    {lot: string, auction_house: string?, sold: boolean, hammer_price: number? (before fees),
    estimate: {low: number?, high: number?}, buyer: string?, seller: string?}
  records:
    - text: >-
        A Qing dynasty moon flask used for years as a doorstop was knocked down for £1.3 million at
        Pargeter & Sons on Thursday, or £1.62 million with the premium. It had been expected to make
        £80,000 to £120,000. Retired nurse Olive Denham, who consigned it, watched as an anonymous
        telephone bidder saw off five rivals.
      data: >-
        {"lot": "Qing dynasty moon flask", "auction_house": "Pargeter & Sons", "sold": true,
        "hammer_price": 1300000, "estimate": {"low": 80000, "high": 120000}, "buyer": null,
        "seller": "Olive Denham"}
    - text: >-
        The star of the weekend's sale, a 1937 Delahaye cabriolet, is going home again. Bidding
        stalled at $610,000, short of the reserve and well under the $750,000-$900,000 guide printed
        by Monterra Auctions. Its owner, the Whitcomb Family Trust, paid $420,000 for it in 2009 and
        may now lend it to a museum.
      data: >-
        {"lot": "1937 Delahaye cabriolet", "auction_house": "Monterra Auctions", "sold": false,
        "hammer_price": null, "estimate": {"low": 750000, "high": 900000}, "buyer": null, "seller":
        "Whitcomb Family Trust"}

- schema: >-
    {headline: string (write a short one), countries: [string] (those that signed), agreement:
    string?, signed_on: date?, venue_city: string?, legally_binding: boolean?}
  records:
    - text: >-
        Meeting in Tallinn on 21 May 2025, ministers from Finland, Latvia and Sweden put their names
        to the Seabed Cable Declaration, a pledge to share repair ships. Poland sent an observer but
        did not sign. The text is a statement of intent and creates no obligations in law. The
        ministers meet again in Riga next year.
      data: >-
        {"headline": "Three countries pledge to share cable repair ships", "countries": ["Finland",
        "Latvia", "Sweden"], "agreement": "Seabed Cable Declaration", "signed_on": "2025-05-21",
        "venue_city": "Tallinn", "legally_binding": false}
    - text: >-
        Fishing talks between Norway and Iceland broke up in Bergen on 3 December 2024 with nothing
        signed. After four days the delegations remained 40,000 tonnes apart on mackerel. Each will
        now set its own quota, an outcome that scientists say risks overfishing. Denmark has offered
        to host another round in the spring.
      data: >-
        {"headline": "Mackerel talks end without a deal", "countries": [], "agreement": null,
        "signed_on": null, "venue_city": "Bergen", "legally_binding": null}

- schema: >-
    {festival: string, first_day: date?, last_day: date?, headliners: [string], cancelled_acts:
    [string], ticket_price: number? (cheapest adult ticket), sold_out: boolean?}
  records:
    - text: >-
        Glass Harbour and DJ Oriel will top the bill at Fernlight Festival, which runs from 30 July
        to 2 August 2026. They replace The Paper Kites of Mars, who have scrapped their tour. Lower
        down the poster are Nina Roe and Tusk Parade. Weekend passes are still available at £189,
        day tickets at £72 and children's at £15.
      data: >-
        {"festival": "Fernlight Festival", "first_day": "2026-07-30", "last_day": "2026-08-02",
        "headliners": ["Glass Harbour", "DJ Oriel"], "cancelled_acts": ["The Paper Kites of Mars"],
        "ticket_price": 72, "sold_out": false}
    - text: >-
        Alle 18.000 kaarten voor Duinrock waren zaterdag binnen veertig minuten weg, hoewel er nog
        geen enkele artiest bekend is gemaakt. Het eendaagse festival vindt plaats op 14 juni 2025.
        Een kaartje kostte 64,50 euro, vijf euro meer dan vorig jaar, toen De Nachtploeg de hoofdact
        was. De organisatie waarschuwt voor doorverkoop.
      data: >-
        {"festival": "Duinrock", "first_day": "2025-06-14", "last_day": "2025-06-14", "headliners":
        [], "cancelled_acts": [], "ticket_price": 64.5, "sold_out": true}

- schema: >-
    {winner: string, loser: string, score: string?, round: "first" | "second" | "quarter-final" |
    "semi-final" | "final" | null, duration_minutes: integer?, next_opponent: string?, retirement:
    boolean}
  records:
    - text: >-
        Top seed Alina Petrescu is out, beaten 4-6, 7-5, 6-2 by qualifier Yuna Hirose in two hours
        and fourteen minutes. Petrescu served for the match at 5-4 in the second set. Victory in
        their last-eight tie puts Hirose into a first semi-final, where Greta Maas awaits after
        ousting Coco Delmar.
      data: >-
        {"winner": "Yuna Hirose", "loser": "Alina Petrescu", "score": "4-6, 7-5, 6-2", "round":
        "quarter-final", "duration_minutes": 134, "next_opponent": "Greta Maas", "retirement":
        false}
    - text: >-
        Tomas Brandl lifted the trophy in muted fashion on Sunday, after Felix Okonjo tore a calf
        muscle and could not continue. Brandl was leading 6-3, 2-1 when the title match was stopped.
        "Nobody wants to win like that," said the 31-year-old, who needed three hours to get past
        Remy Caron on Saturday.
      data: >-
        {"winner": "Tomas Brandl", "loser": "Felix Okonjo", "score": "6-3, 2-1", "round": "final",
        "duration_minutes": null, "next_opponent": null, "retirement": true}

- schema: >-
    {donor: string?, recipient: string, amount: number?, purpose: string?, is_bequest: boolean (left
    in a will)}
  records:
    - text: >-
        A retired bus driver who lived in a one-bedroom flat has left £1.15 million to St Aldhelm's
        Children's Hospice. Staff had never heard of Stanley Pruitt until his solicitor, Jane Orme,
        rang. His will asks that the money go on a hydrotherapy pool. The hospice costs £4 million a
        year to run.
      data: >-
        {"donor": "Stanley Pruitt", "recipient": "St Aldhelm's Children's Hospice", "amount":
        1150000, "purpose": "a hydrotherapy pool", "is_bequest": true}
    - text: >-
        A woman who would not give her name walked into the Eastgate Food Pantry last week, handed
        over a check for a quarter of a million dollars and drove off. Director Paul Nakamura said
        she attached no conditions, and the board has yet to decide how to use it. The previous
        largest gift was $20,000, from Brill Hardware.
      data: >-
        {"donor": null, "recipient": "Eastgate Food Pantry", "amount": 250000, "purpose": null,
        "is_bequest": false}

- schema: >-
    {article_date: date? (when the faulty article appeared), corrections: [{wrong: string, right:
    string}], author: string?, apology: boolean}
  records:
    - text: >-
        Correction, 12 March 2024: A report on 9 March ("Harbour dredging to resume") gave the cost
        of the work as £14m. It is £1.4m. The same report named the harbour master as Ellen Shaw;
        she is Helen Shore. The mistakes were introduced in editing and were not the fault of the
        writer, Dev Malhotra. We are sorry.
      data: >-
        {"article_date": "2024-03-09", "corrections": [{"wrong": "£14m", "right": "£1.4m"},
        {"wrong": "Ellen Shaw", "right": "Helen Shore"}], "author": "Dev Malhotra", "apology": true}
    - text: >-
        An obituary last week of the cellist Marta Ruzicka misstated her birthplace. She was born in
        Brno, not Prague. The error was pointed out by a reader, Simon Oakes, and the online version
        was amended on January 16, 2025. Readers can report errors to the standards desk at
        corrections@example.com.
      data: >-
        {"article_date": null, "corrections": [{"wrong": "Prague", "right": "Brno"}], "author":
        null, "apology": false}
