- schema: |
    {songs: [string], albums: [string], bands: [string], singers: [string], producers: [string], record_labels: [string], studios: [string], genres: [string], charts: [string]}
  records:
    - text: |
        Fleetwood Mac recorded most of Rumours at the Record Plant; "Dreams" topped the Billboard Hot 100.
      data: |
        {"songs": ["Dreams"], "albums": ["Rumours"], "bands": ["Fleetwood Mac"], "singers": [], "producers": [], "record_labels": [], "studios": ["Record Plant"], "genres": [], "charts": ["Billboard Hot 100"]}
    - text: |
        Vocalist Calla Nwosu has left The Paper Lanterns and signed to Low Tide Records , trading shoegaze for neo soul .
      data: |
        {"songs": [], "albums": [], "bands": ["The Paper Lanterns"], "singers": ["Calla Nwosu"], "producers": [], "record_labels": ["Low Tide Records"], "studios": [], "genres": ["shoegaze", "neo soul"], "charts": []}
    - text: |
        Quincy Jones produced Off the Wall, Thriller and Bad.
      data: |
        {"songs": [], "albums": ["Off the Wall", "Thriller", "Bad"], "bands": [], "singers": [], "producers": ["Quincy Jones"], "record_labels": [], "studios": [], "genres": [], "charts": []}

- schema: |
    {composer: [string], work: [string], conductor: [string], orchestra: [string], soloist: [string], instrument: [string], concert_hall: [string], musical_key: [string]}
  records:
    - text: |
        Jacqueline du Pré recorded Elgar's Cello Concerto with the London Symphony Orchestra under John Barbirolli.
      data: |
        {"composer": ["Elgar"], "work": ["Cello Concerto"], "conductor": ["John Barbirolli"], "orchestra": ["London Symphony Orchestra"], "soloist": ["Jacqueline du Pré"], "instrument": [], "concert_hall": [], "musical_key": []}
    - text: |
        The slow movement , in D minor , is scored for oboe , bassoon and harpsichord .
      data: |
        {"composer": [], "work": [], "conductor": [], "orchestra": [], "soloist": [], "instrument": ["oboe", "bassoon", "harpsichord"], "concert_hall": [], "musical_key": ["D minor"]}
    - text: |
        The Rite of Spring caused an uproar at the Théâtre des Champs-Élysées, but Pierre Monteux kept going.
      data: |
        {"composer": [], "work": ["The Rite of Spring"], "conductor": ["Pierre Monteux"], "orchestra": [], "soloist": [], "instrument": [], "concert_hall": ["Théâtre des Champs-Élysées"], "musical_key": []}

- schema: |
    {guitars: [string], amplifiers: [string], effects: [string], woods: [string], playing_techniques: [string], scales: [string], shops: [string]}
  records:
    - text: |
        Running a Fender Telecaster into a Vox AC15 with just spring reverb and a touch of tremolo.
      data: |
        {"guitars": ["Fender Telecaster"], "amplifiers": ["Vox AC15"], "effects": ["spring reverb", "tremolo"], "woods": [], "playing_techniques": [], "scales": [], "shops": []}
    - text: |
        The top is Sitka spruce , the back mahogany and the fingerboard ebony .
      data: |
        {"guitars": [], "amplifiers": [], "effects": [], "woods": ["Sitka spruce", "mahogany", "ebony"], "playing_techniques": [], "scales": [], "shops": []}
    - text: |
        Practise alternate picking and hammer-ons on the minor pentatonic before you touch the Dorian mode.
      data: |
        {"guitars": [], "amplifiers": [], "effects": [], "woods": [], "playing_techniques": ["alternate picking", "hammer-ons"], "scales": ["minor pentatonic", "Dorian mode"], "shops": []}

- schema: |
    {instruments: [string], musical_styles: [string], ethnic_groups: [string], countries: [string], musicians: [string], festivals: [string]}
  records:
    - text: |
        Toumani Diabaté of Mali brought the kora to audiences at WOMAD.
      data: |
        {"instruments": ["kora"], "musical_styles": [], "ethnic_groups": [], "countries": ["Mali"], "musicians": ["Toumani Diabaté"], "festivals": ["WOMAD"]}
    - text: |
        Joik is the traditional song of the Sámi of Norway , Sweden and Finland .
      data: |
        {"instruments": [], "musical_styles": ["Joik"], "ethnic_groups": ["Sámi"], "countries": ["Norway", "Sweden", "Finland"], "musicians": [], "festivals": []}
    - text: |
        Forró needs only an accordion, a zabumba and a triangle.
      data: |
        {"instruments": ["accordion", "zabumba", "triangle"], "musical_styles": ["Forró"], "ethnic_groups": [], "countries": [], "musicians": [], "festivals": []}

- schema: |
    {djs: [string], rappers: [string], venues: [string], synthesizers: [string], drum_machines: [string], radio_stations: [string], cities: [string], tours: [string]}
  records:
    - text: |
        Frankie Knuckles made his name at the Warehouse in Chicago.
      data: |
        {"djs": ["Frankie Knuckles"], "rappers": [], "venues": ["Warehouse"], "synthesizers": [], "drum_machines": [], "radio_stations": [], "cities": ["Chicago"], "tours": []}
    - text: |
        The beat is a Roland TR-808 , with bass from a Minimoog and pads from a Juno-106 .
      data: |
        {"djs": [], "rappers": [], "venues": [], "synthesizers": ["Minimoog", "Juno-106"], "drum_machines": ["Roland TR-808"], "radio_stations": [], "cities": [], "tours": []}
    - text: |
        Rapper Kid Meridian told BBC Radio 1Xtra that the No Fixed Abode Tour will end in Leeds.
      data: |
        {"djs": [], "rappers": ["Kid Meridian"], "venues": [], "synthesizers": [], "drum_machines": [], "radio_stations": ["BBC Radio 1Xtra"], "cities": ["Leeds"], "tours": ["No Fixed Abode Tour"]}
