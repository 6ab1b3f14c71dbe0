- schema: >-
    {name: string, born: date?, birthplace: string?, died: date?, occupations: [string], spouse:
    string?, children: integer?}
  records:
    - text: >-
        Edith Marguerite Halloran (née Voss; 3 February 1898 – 21 November 1974) was a botanist and
        illustrator. Born in Hobart but raised in Geelong, she was the third of seven children of
        the printer Carl Voss. In 1923 she married the surveyor James Halloran, with whom she had
        two sons and a daughter. She died in Melbourne.
      data: >-
        {"name": "Edith Marguerite Halloran", "born": "1898-02-03", "birthplace": "Hobart", "died":
        "1974-11-21", "occupations": ["botanist", "illustrator"], "spouse": "James Halloran",
        "children": 3}
    - text: >-
        Kwabena Osei-Tutu, born on the ninth of July 1981, is a documentary director and
        cinematographer who lives in Accra. He gave up plans to become a lawyer after a summer
        carrying tripods. His films, made with his business partner Lydia Marsh, have been shown in
        thirty countries. He says little about his private life.
      data: >-
        {"name": "Kwabena Osei-Tutu", "born": "1981-07-09", "birthplace": null, "died": null,
        "occupations": ["documentary director", "cinematographer"], "spouse": null, "children":
        null}
    - text: >-
        Friedrich Anton Lechner (* 12. März 1861 in Passau; † 4. Oktober 1930 in Linz) war ein
        Orgelbauer und Komponist. Der Sohn eines Bäckers lernte bei Josef Aigner in Salzburg und
        gründete 1889 eine eigene Werkstatt, in der 46 Instrumente entstanden. Seine Ehe mit
        Theresia Moser blieb kinderlos.
      data: >-
        {"name": "Friedrich Anton Lechner", "born": "1861-03-12", "birthplace": "Passau", "died":
        "1930-10-04", "occupations": ["Orgelbauer", "Komponist"], "spouse": "Theresia Moser",
        "children": 0}

- schema: >-
    {person: string, current_role: {title: string?, employer: string?}, past_employers: [string],
    degrees: [{degree: string, institution: string?, year: integer?}], languages: [string]}
  records:
    - text: >-
        Farah Siddiqui has been Head of Supply Chain Planning at Orbis Foods Ltd since 2021. She
        spent nine years at Tennant Logistics and before that worked for Bluebell Dairies, where her
        customers included Marlow Stores. She holds a BEng from Aston University (2006) and an MBA,
        and is fluent in Urdu and French.
      data: >-
        {"person": "Farah Siddiqui", "current_role": {"title": "Head of Supply Chain Planning",
        "employer": "Orbis Foods Ltd"}, "past_employers": ["Tennant Logistics", "Bluebell Dairies"],
        "degrees": [{"degree": "BEng", "institution": "Aston University", "year": 2006}, {"degree":
        "MBA", "institution": null, "year": null}], "languages": ["Urdu", "French"]}
    - text: >-
        Our keynote speaker, Gus Lindahl, dropped out of Purdue in 1984 without a degree and took a
        job sweeping floors at Harmon Tool & Die. He rose to be its president, a post he held until
        retiring last spring. These days he mostly fishes. His memoir has been translated into
        German and Korean.
      data: >-
        {"person": "Gus Lindahl", "current_role": {"title": null, "employer": null},
        "past_employers": ["Harmon Tool & Die"], "degrees": [], "languages": []}

- schema: >-
    {deceased: string, age: integer?, date_of_death: date?, cause: string?, survivors: [{name:
    string, relation: string}] (living relatives only), funeral_date: date?, donations_to: string?}
  records:
    - text: >-
        Walter "Walt" Przybylski, 88, died of pneumonia on January 6, 2025. A machinist for 41
        years, he was preceded in death by his wife, Dolores, and a son, Mark. He leaves a daughter,
        Susan Tate, and a brother, Leon. Visitation is January 10, with the funeral the following
        morning. Instead of flowers, give to Lakeview Animal Rescue.
      data: >-
        {"deceased": "Walter \"Walt\" Przybylski", "age": 88, "date_of_death": "2025-01-06",
        "cause": "pneumonia", "survivors": [{"name": "Susan Tate", "relation": "daughter"}, {"name":
        "Leon", "relation": "brother"}], "funeral_date": "2025-01-11", "donations_to": "Lakeview
        Animal Rescue"}
    - text: >-
        The potter Ursula Fenn, who has died aged 93, made plain brown jugs that collectors queued
        for. She survived tuberculosis as a girl and went on firing her own kiln until 2019. Her
        death, on 28 August 2023, was announced by her dealer, Toby Crane. She outlived both her
        sisters and left no family.
      data: >-
        {"deceased": "Ursula Fenn", "age": 93, "date_of_death": "2023-08-28", "cause": null,
        "survivors": [], "funeral_date": null, "donations_to": null}

- schema: >-
    {name: string, type: "village" | "town" | "city" | "island", country: string?, population:
    integer? (most recent), elevation_m: number?, river: string?, twin_towns: [string],
    has_railway_station: boolean?}
  records:
    - text: >-
        Aldermouth is a market town in northern England, where the River Senn meets the sea. Its
        population peaked at 14,200 in 1911 and stood at 8,765 at the 2021 census. Trains stopped
        calling in 1965 and the station is now a pub. It is twinned with Plouvenec and Bad Arnsee,
        and lies 12 miles from Carlisle.
      data: >-
        {"name": "Aldermouth", "type": "town", "country": "England", "population": 8765,
        "elevation_m": null, "river": "River Senn", "twin_towns": ["Plouvenec", "Bad Arnsee"],
        "has_railway_station": false}
    - text: >-
        Valdecierzo es un pueblo de España situado a 1.140 metros de altitud, al pie del pico Moncal
        (2.015 m). Cuenta con 312 habitantes, aunque en agosto llega a reunir a más de mil. Lo
        atraviesa el río Arlo. En su pequeña estación paran dos trenes al día con destino a Soria.
      data: >-
        {"name": "Valdecierzo", "type": "village", "country": "España", "population": 312,
        "elevation_m": 1140, "river": "Arlo", "twin_towns": [], "has_railway_station": true}
    - text: >-
        Surrounded by some of the roughest water in the Atlantic, Little Hesker is three kilometres
        long and can be reached only by boat. Its last thirty-six inhabitants were taken off in
        1934, and nobody has lived there since. About 90,000 puffins nest on the cliffs, and a
        warden visits each June.
      data: >-
        {"name": "Little Hesker", "type": "island", "country": null, "population": 0, "elevation_m":
        null, "river": null, "twin_towns": [], "has_railway_station": null}

- schema: >-
    {building: string, architect: string? (of the original), completed: integer? (year), style:
    string?, height_m: number?, original_use: string?, current_use: string?, still_standing:
    boolean}
  records:
    - text: >-
        Begun in 1887 and finished four years later, the Corn Exchange was designed as a grain
        market by Septimus Hale in the Flemish Revival style. Its clock tower rises 38 metres. After
        decades of neglect it was converted by Noor Rahman Studio, reopening in 2004 as a public
        library.
      data: >-
        {"building": "Corn Exchange", "architect": "Septimus Hale", "completed": 1891, "style":
        "Flemish Revival", "height_m": 38, "original_use": "grain market", "current_use": "public
        library", "still_standing": true}
    - text: >-
        Few mourned Pennant House when it was blown up in 2011. The 22-storey Brutalist block had
        been built as council housing by the contractor Wimbush & Co., and its first tenants moved
        in on completion in 1968. Damp plagued it from the start. A supermarket and car park occupy
        the site today.
      data: >-
        {"building": "Pennant House", "architect": null, "completed": 1968, "style": "Brutalist",
        "height_m": null, "original_use": "council housing", "current_use": null, "still_standing":
        false}

- schema: >-
    {title: string, director: string?, release_year: integer?, runtime_minutes: integer?, cast:
    [{actor: string, character: string?}], based_on: string?, awards_won: [string]}
  records:
    - text: >-
        The Long Thaw is a 2016 drama directed by Ilse Brouwer from a script by Tom Achebe, adapting
        the 1989 novel Winter Tenants. Maya Lindo plays the widow Agnes, and Peter Szabo her lodger
        Emil; Joan Reddy appears briefly. It runs 1 hour 52 minutes. Nominated for the Golden Heron,
        it won only the Audience Award.
      data: >-
        {"title": "The Long Thaw", "director": "Ilse Brouwer", "release_year": 2016,
        "runtime_minutes": 112, "cast": [{"actor": "Maya Lindo", "character": "Agnes"}, {"actor":
        "Peter Szabo", "character": "Emil"}, {"actor": "Joan Reddy", "character": null}],
        "based_on": "Winter Tenants", "awards_won": ["Audience Award"]}
    - text: >-
        Shot in 1971 but shelved until its release in 1978, Nine Miles Down: A Portrait of a Pit has
        no actors and no narration. Producer Alf Garside raised the money, and Rhoda Kemp directed,
        taking a hand-held camera to the coalface. The 74-minute film was shortlisted for the
        Lantern Medal but lost.
      data: >-
        {"title": "Nine Miles Down: A Portrait of a Pit", "director": "Rhoda Kemp", "release_year":
        1978, "runtime_minutes": 74, "cast": [], "based_on": null, "awards_won": []}

- schema: >-
    {organisation: string, abbreviation: string?, founded: integer?, founders: [string],
    headquarters: string?, members: integer?, former_names: [string], nonprofit: boolean?}
  records:
    - text: >-
        The Inland Waterways Heritage Society (IWHS) is a registered charity with 12,500 members and
        40 staff. Barge skipper Nora Clegg and teacher Arthur Pym started it in Wigan in 1952 as the
        Canal Rescue League; it took its present name in 1980 on moving its offices to Birmingham.
        Its president is Dame Celia Hurst.
      data: >-
        {"organisation": "Inland Waterways Heritage Society", "abbreviation": "IWHS", "founded":
        1952, "founders": ["Nora Clegg", "Arthur Pym"], "headquarters": "Birmingham", "members":
        12500, "former_names": ["Canal Rescue League"], "nonprofit": true}
    - text: >-
        Kestrel Survey Instruments, Inc. makes theodolites and laser levels at plants in Ohio and
        Taiwan, and is run from Dayton. Listed since 1996, it has paid its shareholders a dividend
        every year. Chief executive Moira Dunne leads a workforce of 2,300. The firm marked its
        centenary in 2021 by opening a small museum.
      data: >-
        {"organisation": "Kestrel Survey Instruments, Inc.", "abbreviation": null, "founded": 1921,
        "founders": [], "headquarters": "Dayton", "members": null, "former_names": [], "nonprofit":
        false}

- schema: >-
    {work: string, artist: string? (as attributed today), year: integer?, medium: string?, size_cm:
    {height: number?, width: number?}, collection: string?, signed: boolean?}
  records:
    - text: >-
        Woman Shelling Peas, long given to Pieter van Aalst, was recognised as the work of his pupil
        Griet Maessen when cleaning exposed her signature and the date 1661. Painted in oil on oak
        panel, it is 34 cm wide and 46 cm high. The Harcourt Museum bought it in 1928 from the
        dealer Jules Perrin.
      data: >-
        {"work": "Woman Shelling Peas", "artist": "Griet Maessen", "year": 1661, "medium": "oil on
        oak panel", "size_cm": {"height": 46, "width": 34}, "collection": "Harcourt Museum",
        "signed": true}
    - text: >-
        Nobody knows who carved the Drowned Saint, or when. The limewood figure, 1.2 metres tall,
        bears no name or mark, and was pulled from a millpond in 1874 by a labourer, Josef Kral. It
        belongs to the Diocesan Treasury of Olmen, though until May it can be seen on loan at the
        Riverside Gallery.
      data: >-
        {"work": "Drowned Saint", "artist": null, "year": null, "medium": "limewood", "size_cm":
        {"height": 120, "width": null}, "collection": "Diocesan Treasury of Olmen", "signed": false}

- schema: >-
    {band: string, formed_in: string? (place), genres: [string], current_members: [{name: string,
    instrument: string?}], former_members: [string], debut_album: string?, active: boolean}
  records:
    - text: >-
        Moth Radio came together in Dunedin in 2009 and now play their blend of dream pop and surf
        rock out of Berlin. Tui Parata (guitar) and Ben Oakes (bass) remain from the first line-up;
        Lotte Kern took over on drums when Sam Ihaka left. An EP, Static, preceded their first
        album, Low Tide Hotel. They tour again in spring.
      data: >-
        {"band": "Moth Radio", "formed_in": "Dunedin", "genres": ["dream pop", "surf rock"],
        "current_members": [{"name": "Tui Parata", "instrument": "guitar"}, {"name": "Ben Oakes",
        "instrument": "bass"}, {"name": "Lotte Kern", "instrument": "drums"}], "former_members":
        ["Sam Ihaka"], "debut_album": "Low Tide Hotel", "active": true}
    - text: >-
        The Gasworks Three lasted eighteen months. Brothers Ray Nuttall and Des Nuttall and their
        neighbour Pauline Cobb played skiffle in cinemas, cut one single, "Last Tram Home", for
        producer Len Sharpe, and split for good in 1959 before they could record an LP. Critics who
        call them a jazz band have not heard it.
      data: >-
        {"band": "The Gasworks Three", "formed_in": null, "genres": ["skiffle"], "current_members":
        [], "former_members": ["Ray Nuttall", "Des Nuttall", "Pauline Cobb"], "debut_album": null,
        "active": false}

- schema: >-
    {name: string, party: string? (the latest), offices: [{office: string, from: integer?, to:
    integer?}], predecessor: string?, profession_before_politics: string?}
  records:
    - text: >-
        A pharmacist by trade, Oriane Belmont was Mayor of Saint-Aubry from 1995 to 2004, and has
        been Minister for Rural Affairs since 2018, when she replaced Luc Ferrand. She ran for the
        Senate in 2010 and lost. Once a member of the Radical Union, she crossed to the Centre
        Alliance in 2012.
      data: >-
        {"name": "Oriane Belmont", "party": "Centre Alliance", "offices": [{"office": "Mayor of
        Saint-Aubry", "from": 1995, "to": 2004}, {"office": "Minister for Rural Affairs", "from":
        2018, "to": null}], "predecessor": "Luc Ferrand", "profession_before_politics":
        "pharmacist"}
    - text: >-
        Josiah T. Crandall (1822–1899) refused all his life to join a party. The son of a
        blacksmith, he was elected State Treasurer in 1870 and served six years, during which he
        exposed a railroad bond fraud. He was succeeded by Amos Whitlock. He twice declined
        nomination as Governor and retired to his orchard.
      data: >-
        {"name": "Josiah T. Crandall", "party": null, "offices": [{"office": "State Treasurer",
        "from": 1870, "to": 1876}], "predecessor": null, "profession_before_politics": null}

- schema: >-
    {athlete: string, sport: string, nationality: string?, coach: string?, medals: {gold: integer?,
    silver: integer?, bronze: integer?}, personal_best: string?, retired: boolean}
  records:
    - text: >-
        The Slovenian Neža Kolar hung up her spikes in 2022 with five championship medals: one gold
        and four bronze, but never a silver. Coached throughout by Boris Zupan, she cleared 1.94 m
        as a junior and a lifetime best of 2.01 m in 2017. She now coaches Eva Mlakar. The high
        jump, she says, chose her.
      data: >-
        {"athlete": "Neža Kolar", "sport": "high jump", "nationality": "Slovenian", "coach": "Boris
        Zupan", "medals": {"gold": 1, "silver": 0, "bronze": 4}, "personal_best": "2.01 m",
        "retired": true}
    - text: >-
        At nineteen, Caleb Whitford has already switched from rugby to rowing and from one continent
        to another. He trains in Seattle, mostly alone, and will race the single scull at next
        month's trials. His target is the 6:41 set by his idol, Anders Holm; so far his quickest is
        6:52.3.
      data: >-
        {"athlete": "Caleb Whitford", "sport": "rowing", "nationality": null, "coach": null,
        "medals": {"gold": null, "silver": null, "bronze": null}, "personal_best": "6:52.3",
        "retired": false}
    - text: >-
        Chiara Bellandi, italiana, classe 1998, è tra le più forti nel nuoto di fondo. Allenata da
        Paolo Neri, dopo gli inizi con Gianni Russo, ha vinto in carriera due ori, tre argenti e un
        bronzo. Ha smentito le voci di un ritiro e sarà in gara ai prossimi campionati europei.
      data: >-
        {"athlete": "Chiara Bellandi", "sport": "nuoto di fondo", "nationality": "italiana",
        "coach": "Paolo Neri", "medals": {"gold": 2, "silver": 3, "bronze": 1}, "personal_best":
        null, "retired": false}

- schema: >-
    {ship: string, builder: string?, launched: date?, length_m: number?, owners: [string],
    later_names: [string], fate: "in service" | "scrapped" | "sunk" | "preserved"}
  records:
    - text: >-
        Laid down on 2 March 1926 at the yard of Dunlop, Reid & Co., the Lady Morven took to the
        water on 19 January 1927. The 71-metre steamer served the Western Isles Packet Company until
        1955, when Kallis Lines bought her and renamed her Agia Marina. She went to the breakers in
        1969.
      data: >-
        {"ship": "Lady Morven", "builder": "Dunlop, Reid & Co.", "launched": "1927-01-19",
        "length_m": 71, "owners": ["Western Isles Packet Company", "Kallis Lines"], "later_names":
        ["Agia Marina"], "fate": "scrapped"}
    - text: >-
        The tug Goliath II is 9 metres in the beam and still has her original engine, though it has
        not turned since she was retired on 30 June 1984. Unlike her sister Samson, lost in a gale,
        she survives as a floating exhibit, owned by the Old Harbour Trust and open on Sundays.
      data: >-
        {"ship": "Goliath II", "builder": null, "launched": null, "length_m": null, "owners": ["Old
        Harbour Trust"], "later_names": [], "fate": "preserved"}

- schema: >-
    {subject: string, relations: [{person: string, is: "parent" | "sibling" | "spouse" | "child" |
    "teacher" | "student"}] (what each named person is to the subject), field: string?, known_for:
    string?}
  records:
    - text: >-
        Ada Wrenfield learned astronomy from Conrad Ebbe, against the wishes of her father, Silas
        Wrenfield. With her brother Hugh she compiled the Southern Catalogue of Double Stars, on
        which her fame rests. She quarrelled for years with Otto Brandt, and late in life trained
        Lucy Amory, who became her biographer.
      data: >-
        {"subject": "Ada Wrenfield", "relations": [{"person": "Conrad Ebbe", "is": "teacher"},
        {"person": "Silas Wrenfield", "is": "parent"}, {"person": "Hugh", "is": "sibling"},
        {"person": "Lucy Amory", "is": "student"}], "field": "astronomy", "known_for": "Southern
        Catalogue of Double Stars"}
    - text: >-
        Of Matthias Orlo's family nothing is recorded, and in mathematics he was wholly self-taught.
        A customs clerk in Trieste, he is remembered for a proof about knotted loops that he posted
        in 1903 to the editor Emil Ranzi, who mislaid it for eleven years. He took no pupils and
        died poor.
      data: >-
        {"subject": "Matthias Orlo", "relations": [], "field": "mathematics", "known_for": "a proof
        about knotted loops"}

- schema: >-
    {park: string, established: integer?, area_km2: number?, highest_point: {name: string?, metres:
    integer?}, animals: [string] (living there now), camping_allowed: boolean?}
  records:
    - text: >-
        Created in 1974 with 310 km² and enlarged in 1999 to 485 km², Varda National Park climbs
        from beech forest at 600 m to the 2,418 m summit of Mount Orlik. Chamois, lynx and golden
        eagles are often seen; the last bear was shot in 1951. Visitors must be out by dusk, and
        tents are forbidden.
      data: >-
        {"park": "Varda National Park", "established": 1974, "area_km2": 485, "highest_point":
        {"name": "Mount Orlik", "metres": 2418}, "animals": ["Chamois", "lynx", "golden eagles"],
        "camping_allowed": false}
    - text: >-
        Natuurpark De Wielen beslaat 27 vierkante kilometer moeras en open water, op een halfuur
        fietsen van Zwolle. Er leven otters, bevers en purperreigers, en de beheerder hoopt dat ooit
        ook de zeearend terugkeert. Kamperen mag op drie aangewezen veldjes. Het bezoekerscentrum,
        geopend in 2008, trekt jaarlijks 40.000 mensen.
      data: >-
        {"park": "Natuurpark De Wielen", "established": null, "area_km2": 27, "highest_point":
        {"name": null, "metres": null}, "animals": ["otters", "bevers", "purperreigers"],
        "camping_allowed": true}

- schema: >-
    {title: string, author: string, translator: string?, original_language: string?,
    first_published: integer? (in any language), publisher: string?, pages: integer?, is_fiction:
    boolean}
  records:
    - text: >-
        Réka Halmi's novel The Beekeeper's Second Winter caused a stir when it came out in Hungarian
        in 1987, but English readers had to wait until 2019 for Daniel Frost's version (Lantern
        House, 288 pp, £14.99). Its narrator, Pál, hides a deserter among the hives. There is a
        foreword by Anne Tolley.
      data: >-
        {"title": "The Beekeeper's Second Winter", "author": "Réka Halmi", "translator": "Daniel
        Frost", "original_language": "Hungarian", "first_published": 1987, "publisher": "Lantern
        House", "pages": 288, "is_fiction": true}
    - text: >-
        Salt, Tar and Rope: How the Ports Fed an Empire reads like a thriller, but every word is
        drawn from the archives. Gwen Maddox spent a decade among customs ledgers covering 1690 to
        1815, and privately printed 500 copies in 2008. Its fourteen chapters have been cited by
        historians ever since.
      data: >-
        {"title": "Salt, Tar and Rope: How the Ports Fed an Empire", "author": "Gwen Maddox",
        "translator": null, "original_language": null, "first_published": 2008, "publisher": null,
        "pages": null, "is_fiction": false}

- schema: >-
    {event: string, date: date?, sides: [{name: string, commander: string?, strength: integer?}],
    victor: string?, resulting_treaty: string?}
  records:
    - text: >-
        At the Battle of Harn Bridge, on St John's Day, 24 June 1476, some eight thousand men of the
        River League under Ulrich Stamm routed the Duchy of Merrow's army of 14,000. Duke Aldo was
        ill in his capital and had left command to Gaspard de Lisle. Some 3,000 fell, and the Peace
        of Ostheim followed that winter.
      data: >-
        {"event": "Battle of Harn Bridge", "date": "1476-06-24", "sides": [{"name": "River League",
        "commander": "Ulrich Stamm", "strength": 8000}, {"name": "Duchy of Merrow", "commander":
        "Gaspard de Lisle", "strength": 14000}], "victor": "River League", "resulting_treaty":
        "Peace of Ostheim"}
    - text: >-
        The Skirmish at Cold Ford, fought some time in the autumn of 1644, settled nothing. About
        300 Royalists led by Sir Piers Audley ran into a body of Parliamentarians in fog; after an
        hour both withdrew. Our only source, the parson John Meeke, names no officer on the other
        side and gives no count of it.
      data: >-
        {"event": "Skirmish at Cold Ford", "date": null, "sides": [{"name": "Royalists",
        "commander": "Sir Piers Audley", "strength": 300}, {"name": "Parliamentarians", "commander":
        null, "strength": null}], "victor": null, "resulting_treaty": null}

- schema: >-
    {school: string, location: string?, pupils: integer?, ages: {from: integer?, to: integer?},
    intake: "boys" | "girls" | "mixed" | null, charges_fees: boolean?, head: string?, alumni:
    [string]}
  records:
    - text: >-
        Founded for twelve poor boys in 1611, Thackray's Grammar School in Ripon has admitted girls
        as well since 1978 and now teaches 940 pupils aged eleven to eighteen. Tuition is free. Dr
        Helen Asante succeeded Martin Coe as head in 2020. The cricketer Joe Lumb and the poet Ann
        Sayle both went there.
      data: >-
        {"school": "Thackray's Grammar School", "location": "Ripon", "pupils": 940, "ages": {"from":
        11, "to": 18}, "intake": "mixed", "charges_fees": false, "head": "Dr Helen Asante",
        "alumni": ["Joe Lumb", "Ann Sayle"]}
    - text: >-
        Larchmont Academy for Young Women takes boarders from the age of 13, at $48,000 a year, and
        has never enrolled a boy. Its 35 teachers live on a wooded campus outside Burlington. The
        novelist Edna Royce taught Latin there in the 1950s, and the library was the gift of banker
        Lowell Finch.
      data: >-
        {"school": "Larchmont Academy for Young Women", "location": "Burlington", "pupils": null,
        "ages": {"from": 13, "to": null}, "intake": "girls", "charges_fees": true, "head": null,
        "alumni": []}

- schema: >-
    {inventor: string, invention: string, patent_number: string?, patent_granted: date?,
    manufacturer: string?, commercial_success: boolean?, one_line_bio: string}
  records:
    - text: >-
        Tired of scalding her hands, the Toledo laundress Minnie Kowal devised a foot-operated
        wringer. She applied for a patent on May 2, 1904, and received No. 812,447 on February 13,
        1906. Turned away by Acme Mangle Co., she licensed it to Buckeye Household Works, which sold
        two million and made her rich.
      data: >-
        {"inventor": "Minnie Kowal", "invention": "foot-operated wringer", "patent_number":
        "812,447", "patent_granted": "1906-02-13", "manufacturer": "Buckeye Household Works",
        "commercial_success": true, "one_line_bio": "Minnie Kowal was a Toledo laundress who grew
        rich from inventing a foot-operated wringer."}
    - text: >-
        Horloger à Besançon, Émile Tissandier présenta le 14 avril 1893 son réveil à eau devant la
        société savante de la ville. Faute d'argent, il ne déposa jamais de brevet, et aucun
        fabricant ne voulut le produire. Il n'en vendit pas un seul et finit sa vie ruiné, chez sa
        sœur Louise.
      data: >-
        {"inventor": "Émile Tissandier", "invention": "réveil à eau", "patent_number": null,
        "patent_granted": null, "manufacturer": null, "commercial_success": false, "one_line_bio":
        "Émile Tissandier était un horloger de Besançon dont le réveil à eau ne trouva aucun
        acheteur."}

- schema: >-
    {river: string, length_km: number?, source: string?, flows_into: string?, tributaries: [string],
    towns: [string] (on its banks), navigable: boolean?}
  records:
    - text: >-
        The Orva rises on the Kettle Plateau and runs 212 km south through Brenn, Halstow and Port
        Ivel to the Gulf of Saro, gathering the Lidd and the Black Orva on the way. Barges use the
        lowest 60 km. Its water is piped to Carsington, which lies 30 km off in the next valley.
      data: >-
        {"river": "Orva", "length_km": 212, "source": "Kettle Plateau", "flows_into": "Gulf of
        Saro", "tributaries": ["Lidd", "Black Orva"], "towns": ["Brenn", "Halstow", "Port Ivel"],
        "navigable": true}
    - text: >-
        Too shallow even for a canoe, the Wick Beck is itself a minor tributary of the Tame, which
        it joins after draining 18 square kilometres of empty moor. No settlement stands on it and
        no named stream feeds it. It is known to anglers for small wild trout and to walkers for a
        nine-metre waterfall.
      data: >-
        {"river": "Wick Beck", "length_km": null, "source": null, "flows_into": "Tame",
        "tributaries": [], "towns": [], "navigable": false}

- schema: >-
    {opera: string, composer: string, librettist: string?, acts: integer?, premiere: {date: date?,
    theatre: string?, city: string?}, reception: "acclaimed" | "mixed" | "failure" | null}
  records:
    - text: >-
        Aurelio Fanti wrote the music of La Figlia del Faro in six weeks, to words by Bice Morandi.
        Intended for Venice, the three-act work was first heard at the Teatro Aurora in Parma on 26
        December 1884, and was hissed off the stage. A London revival on 5 May 1998 fared far
        better.
      data: >-
        {"opera": "La Figlia del Faro", "composer": "Aurelio Fanti", "librettist": "Bice Morandi",
        "acts": 3, "premiere": {"date": "1884-12-26", "theatre": "Teatro Aurora", "city": "Parma"},
        "reception": "failure"}
    - text: >-
        The Ferryman's Wage, a chamber opera in a single act, has never been staged. Its composer,
        Ivor Pell, wrote his own libretto after a story by Hester Gale, and finished the score on 8
        October 1939. The manuscript lay in a Cardiff attic until his niece gave it to the national
        library.
      data: >-
        {"opera": "The Ferryman's Wage", "composer": "Ivor Pell", "librettist": "Ivor Pell", "acts":
        1, "premiere": {"date": null, "theatre": null, "city": null}, "reception": null}

- schema: >-
    {real_name: string?, pen_names: [string], lived_in: [string], works: [{title: string, year:
    integer?}] (their own), imprisoned: boolean?}
  records:
    - text: >-
        Readers knew her as Jack Sorrel and, for the romances, as Vivian Lake; the tax office knew
        her as Doris Ethel Plumb. She lived in Hull and later Tangier, and set Death at the Lido
        (1934) in Venice without ever going there. The Quiet Lodger followed two years later. She
        reviewed Hal Brent's Grey Harvest savagely.
      data: >-
        {"real_name": "Doris Ethel Plumb", "pen_names": ["Jack Sorrel", "Vivian Lake"], "lived_in":
        ["Hull", "Tangier"], "works": [{"title": "Death at the Lido", "year": 1934}, {"title": "The
        Quiet Lodger", "year": 1936}], "imprisoned": null}
    - text: >-
        O poeta Álvaro Mendes Pires assinou sempre com o próprio nome. Viveu em Coimbra e, depois de
        passar três anos na cadeia por razões políticas, exilou-se em Paris. Publicou Cal e Sombra
        em 1958 e deixou inédito o Caderno do Rio. A sua vida é contada em O Homem Calado, de Rita
        Lobo.
      data: >-
        {"real_name": "Álvaro Mendes Pires", "pen_names": [], "lived_in": ["Coimbra", "Paris"],
        "works": [{"title": "Cal e Sombra", "year": 1958}, {"title": "Caderno do Rio", "year":
        null}], "imprisoned": true}
