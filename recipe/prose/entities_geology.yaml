- schema: |
    {rock: [string], mineral: [string], volcano: [string], mountain_range: [string], tectonic_plate: [string], country: [string], geologist: [string], fault: [string]}
  records:
    - text: |
        Granite consists mainly of quartz and feldspar, with a little biotite.
      data: |
        {"rock": ["Granite"], "mineral": ["quartz", "feldspar", "biotite"], "volcano": [], "mountain_range": [], "tectonic_plate": [], "country": [], "geologist": [], "fault": []}
    - text: |
        The Andes rise where the Nazca Plate sinks beneath the South American Plate , feeding Cotopaxi in Ecuador .
      data: |
        {"rock": [], "mineral": [], "volcano": ["Cotopaxi"], "mountain_range": ["Andes"], "tectonic_plate": ["Nazca Plate", "South American Plate"], "country": ["Ecuador"], "geologist": [], "fault": []}
    - text: |
        Andrew Lawson named the San Andreas Fault in 1895.
      data: |
        {"rock": [], "mineral": [], "volcano": [], "mountain_range": [], "tectonic_plate": [], "country": [], "geologist": ["Andrew Lawson"], "fault": ["San Andreas Fault"]}

- schema: |
    {rivers: [string], lakes: [string], mountains: [string], deserts: [string], cities: [string], countries: [string], glaciers: [string], islands: [string], national_parks: [string], waterfalls: [string]}
  records:
    - text: |
        The Rhône rises at the Rhône Glacier in Switzerland and flows through Lake Geneva on its way to Lyon.
      data: |
        {"rivers": ["Rhône"], "lakes": ["Lake Geneva"], "mountains": [], "deserts": [], "cities": ["Lyon"], "countries": ["Switzerland"], "glaciers": ["Rhône Glacier"], "islands": [], "national_parks": [], "waterfalls": []}
    - text: |
        We drove from Windhoek into the Namib, then north to Etosha National Park. Take two spare tyres.
      data: |
        {"rivers": [], "lakes": [], "mountains": [], "deserts": ["Namib"], "cities": ["Windhoek"], "countries": [], "glaciers": [], "islands": [], "national_parks": ["Etosha National Park"], "waterfalls": []}
    - text: |
        Mount Kinabalu is the highest peak on Borneo and in Malaysia .
      data: |
        {"rivers": [], "lakes": [], "mountains": ["Mount Kinabalu"], "deserts": [], "cities": [], "countries": ["Malaysia"], "glaciers": [], "islands": ["Borneo"], "national_parks": [], "waterfalls": []}

- schema: |
    {storms: [string], weather_conditions: [string], cloud_types: [string], forecasters: [string] (organisations), counties: [string], climate_patterns: [string], roads: [string]}
  records:
    - text: |
        Storm Eunice will bring gales and heavy rain to Cornwall and Devon, the Met Office said. The A30 may close.
      data: |
        {"storms": ["Storm Eunice"], "weather_conditions": ["gales", "heavy rain"], "cloud_types": [], "forecasters": ["Met Office"], "counties": ["Cornwall", "Devon"], "climate_patterns": [], "roads": ["A30"]}
    - text: |
        A veil of cirrostratus thickening into altostratus often comes before a warm front .
      data: |
        {"storms": [], "weather_conditions": [], "cloud_types": ["cirrostratus", "altostratus"], "forecasters": [], "counties": [], "climate_patterns": [], "roads": []}
    - text: |
        The Bureau of Meteorology expects El Niño to fade along with the Indian Ocean Dipole.
      data: |
        {"storms": [], "weather_conditions": [], "cloud_types": [], "forecasters": ["Bureau of Meteorology"], "counties": [], "climate_patterns": ["El Niño", "Indian Ocean Dipole"], "roads": []}

- schema: |
    {mines: [string], metals: [string], ores: [string], mining_companies: [string], provinces: [string], extraction_methods: [string], trade_unions: [string]}
  records:
    - text: |
        Karsten Ridge Resources Inc. will reopen the Blue Heron Mine in Manitoba, recovering gold by heap leaching.
      data: |
        {"mines": ["Blue Heron Mine"], "metals": ["gold"], "ores": [], "mining_companies": ["Karsten Ridge Resources Inc."], "provinces": ["Manitoba"], "extraction_methods": ["heap leaching"], "trade_unions": []}
    - text: |
        Cassiterite is the chief source of tin , and galena of lead .
      data: |
        {"mines": [], "metals": ["tin", "lead"], "ores": ["Cassiterite", "galena"], "mining_companies": [], "provinces": [], "extraction_methods": [], "trade_unions": []}
    - text: |
        Talks between the National Union of Mineworkers and Tshwelo Holdings broke down late on Sunday.
      data: |
        {"mines": [], "metals": [], "ores": [], "mining_companies": ["Tshwelo Holdings"], "provinces": [], "extraction_methods": [], "trade_unions": ["National Union of Mineworkers"]}

- schema: |
    {gemstones: [string], cuts: [string], precious_metals: [string], jewellers: [string], auction_houses: [string], named_jewels: [string]}
  records:
    - text: |
        For sale: platinum ring with a cushion-cut sapphire, made by Ashby & Lorne, boxed.
      data: |
        {"gemstones": ["sapphire"], "cuts": ["cushion-cut"], "precious_metals": ["platinum"], "jewellers": ["Ashby & Lorne"], "auction_houses": [], "named_jewels": []}
    - text: |
        Harry Winston gave the Hope Diamond away in 1958 , sending it by registered post .
      data: |
        {"gemstones": [], "cuts": [], "precious_metals": [], "jewellers": ["Harry Winston"], "auction_houses": [], "named_jewels": ["Hope Diamond"]}
    - text: |
        Bonhams reports growing demand for spinel and tourmaline.
      data: |
        {"gemstones": ["spinel", "tourmaline"], "cuts": [], "precious_metals": [], "jewellers": [], "auction_houses": ["Bonhams"], "named_jewels": []}
