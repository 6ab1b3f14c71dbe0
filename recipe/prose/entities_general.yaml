- schema: |
    {person: [string], organisation: [string], place: [string], hospital: [string], university: [string], river: [string], airport: [string], newspaper: [string], disease: [string], profession: [string], charity: [string], museum: [string]}
  records:
    - text: |
        Marit Solheim trained as a midwife at the University of Bergen and spent six years in Malawi with Save the Children. On her return she joined Haukeland University Hospital, where she studied pre-eclampsia.
      data: |
        {"person": ["Marit Solheim"], "organisation": [], "place": ["Malawi"], "hospital": ["Haukeland University Hospital"], "university": ["University of Bergen"], "river": [], "airport": [], "newspaper": [], "disease": ["pre-eclampsia"], "profession": ["midwife"], "charity": ["Save the Children"], "museum": []}
    - text: |
        The Danube burst its banks at Passau on Monday , and volunteers from the Altstadt Rowing Club carried residents to safety . Jonas Eberl , a baker , said that he had lost everything .
      data: |
        {"person": ["Jonas Eberl"], "organisation": ["Altstadt Rowing Club"], "place": ["Passau"], "hospital": [], "university": [], "river": ["Danube"], "airport": [], "newspaper": [], "disease": [], "profession": ["baker"], "charity": [], "museum": []}
    - text: |
        According to The Irish Times, Tolka Ground Services Ltd will cut ninety jobs at Dublin Airport.
      data: |
        {"person": [], "organisation": ["Tolka Ground Services Ltd"], "place": [], "hospital": [], "university": [], "river": [], "airport": ["Dublin Airport"], "newspaper": ["The Irish Times"], "disease": [], "profession": [], "charity": [], "museum": []}

- schema: |
    {locations: [string] (places that fit no other list), countries: [string], cities: [string], volcanoes: [string], islands: [string], hotels: [string], beaches: [string], dishes: [string], languages: [string], airlines: [string], people: [string]}
  records:
    - text: |
        We flew Ryanair into Catania and stayed at the Hotel Belsorriso, with Etna smoking outside the window. Best arancini in Sicily, from a stall just off Piazza del Duomo.
      data: |
        {"locations": ["Piazza del Duomo"], "countries": [], "cities": ["Catania"], "volcanoes": ["Etna"], "islands": ["Sicily"], "hotels": ["Hotel Belsorriso"], "beaches": [], "dishes": ["arancini"], "languages": [], "airlines": ["Ryanair"], "people": []}
    - text: |
        Cape Verde lies in the Atlantic Ocean off Senegal . Portuguese is official , but most people speak Kriolu at home .
      data: |
        {"locations": ["Atlantic Ocean"], "countries": ["Cape Verde", "Senegal"], "cities": [], "volcanoes": [], "islands": [], "hotels": [], "beaches": [], "dishes": [], "languages": ["Portuguese", "Kriolu"], "airlines": [], "people": []}
    - text: |
        Our guide Wayan told us to skip Kuta Beach and go up to the Tegallalang Rice Terraces instead. He was right.
      data: |
        {"locations": ["Tegallalang Rice Terraces"], "countries": [], "cities": [], "volcanoes": [], "islands": [], "hotels": [], "beaches": ["Kuta Beach"], "dishes": [], "languages": [], "airlines": [], "people": ["Wayan"]}

- schema: |
    {substance: [string], vitamin: [string], antibiotic: [string], organism: [string], bacterium: [string], fungus: [string], person: [string], biochemist: [string], institution: [string], award: [string], city: [string], organ: [string]}
  records:
    - text: |
        Alexander Fleming noticed at St Mary's Hospital in London that Penicillium notatum killed Staphylococcus aureus. It was the biochemist Ernst Chain, working with the pathologist Howard Florey, who purified penicillin.
      data: |
        {"substance": [], "vitamin": [], "antibiotic": ["penicillin"], "organism": [], "bacterium": ["Staphylococcus aureus"], "fungus": ["Penicillium notatum"], "person": ["Alexander Fleming", "Howard Florey"], "biochemist": ["Ernst Chain"], "institution": ["St Mary's Hospital"], "award": [], "city": ["London"], "organ": []}
    - text: |
        Unlike rats , guinea pigs can not make vitamin C from glucose in the liver .
      data: |
        {"substance": ["glucose"], "vitamin": ["vitamin C"], "antibiotic": [], "organism": ["rats", "guinea pigs"], "bacterium": [], "fungus": [], "person": [], "biochemist": [], "institution": [], "award": [], "city": [], "organ": ["liver"]}
    - text: |
        Escherichia coli isolates were resistant to ampicillin and tetracycline, but not to meropenem. All were grown on agar for eighteen hours.
      data: |
        {"substance": ["agar"], "vitamin": [], "antibiotic": ["ampicillin", "tetracycline", "meropenem"], "organism": [], "bacterium": ["Escherichia coli"], "fungus": [], "person": [], "biochemist": [], "institution": [], "award": [], "city": [], "organ": []}

- schema: |
    {events: [string], elections: [string], wars: [string], festivals: [string], organizations: [string], political_parties: [string], trade_unions: [string], people: [string], politicians: [string], locations: [string], countries: [string], laws: [string]}
  records:
    - text: |
        Clement Attlee led the Labour Party to victory in the 1945 general election, in the last weeks of the Second World War. His government passed the National Health Service Act 1946 despite objections from the British Medical Association.
      data: |
        {"events": [], "elections": ["1945 general election"], "wars": ["Second World War"], "festivals": [], "organizations": ["British Medical Association"], "political_parties": ["Labour Party"], "trade_unions": [], "people": [], "politicians": ["Clement Attlee"], "locations": [], "countries": [], "laws": ["National Health Service Act 1946"]}
    - text: |
        The Gdańsk Shipyard strike gave birth to Solidarity , the first independent union in communist Poland .
      data: |
        {"events": ["Gdańsk Shipyard strike"], "elections": [], "wars": [], "festivals": [], "organizations": [], "political_parties": [], "trade_unions": ["Solidarity"], "people": [], "politicians": [], "locations": [], "countries": ["Poland"], "laws": []}
    - text: |
        Fiddler Orla Devane will play at Celtic Connections in Glasgow before touring Canada and Japan.
      data: |
        {"events": [], "elections": [], "wars": [], "festivals": ["Celtic Connections"], "organizations": [], "political_parties": [], "trade_unions": [], "people": ["Orla Devane"], "politicians": [], "locations": ["Glasgow"], "countries": ["Canada", "Japan"], "laws": []}

- schema: |
    {product: [string], vehicle: [string], video_game: [string], software: [string], company: [string], bank: [string], person: [string], athlete: [string], sport: [string], city: [string], material: [string]}
  records:
    - text: |
        Tarnwick Outdoor Ltd has signed the triathlon champion Lise Aubry to promote its AeroShell 2 jacket. Founder Martin Okafor said that a loan from NatWest had paid for a new factory in Sheffield.
      data: |
        {"product": ["AeroShell 2"], "vehicle": [], "video_game": [], "software": [], "company": ["Tarnwick Outdoor Ltd"], "bank": ["NatWest"], "person": ["Martin Okafor"], "athlete": ["Lise Aubry"], "sport": ["triathlon"], "city": ["Sheffield"], "material": []}
    - text: |
        The body of the DeLorean DMC-12 is stainless steel over fibreglass .
      data: |
        {"product": [], "vehicle": ["DeLorean DMC-12"], "video_game": [], "software": [], "company": [], "bank": [], "person": [], "athlete": [], "sport": [], "city": [], "material": ["stainless steel", "fibreglass"]}
    - text: |
        Blender and Photoshop run fine, but the PC reboots ten minutes into Elden Ring. Is my Corsair RM650 dying?
      data: |
        {"product": ["Corsair RM650"], "vehicle": [], "video_game": ["Elden Ring"], "software": ["Blender", "Photoshop"], "company": [], "bank": [], "person": [], "athlete": [], "sport": [], "city": [], "material": []}

- schema: |
    {schools: [string], subjects: [string], qualifications: [string], exam_boards: [string], teachers: [string], pupils: [string], scholarships: [string], clubs: [string], universities: [string]}
  records:
    - text: |
        Amara Whitlock, a sixth-former at Fernleigh Academy, has won a Brandreth Scholarship to read geography at Durham University. She thanked her teacher, Paul Ignatiev, and the Debating Society.
      data: |
        {"schools": ["Fernleigh Academy"], "subjects": ["geography"], "qualifications": [], "exam_boards": [], "teachers": ["Paul Ignatiev"], "pupils": ["Amara Whitlock"], "scholarships": ["Brandreth Scholarship"], "clubs": ["Debating Society"], "universities": ["Durham University"]}
    - text: |
        Is AQA harder than Edexcel for GCSE physics? My son's school has just switched.
      data: |
        {"schools": [], "subjects": ["physics"], "qualifications": ["GCSE"], "exam_boards": ["AQA", "Edexcel"], "teachers": [], "pupils": [], "scholarships": [], "clubs": [], "universities": []}
    - text: |
        Term ends at noon on Friday . Lost property not claimed by then will be given away .
      data: |
        {"schools": [], "subjects": [], "qualifications": [], "exam_boards": [], "teachers": [], "pupils": [], "scholarships": [], "clubs": [], "universities": []}

- schema: |
    {animals: [string], dog_breeds: [string], birds: [string], toys: [string], foods: [string], behaviours: [string], shelters: [string], people: [string], towns: [string]}
  records:
    - text: |
        Willowbank Animal Rescue in Ludlow is seeking homes for two lurchers, a beagle, a ferret and a cockatiel. Ask for Denise Farrow.
      data: |
        {"animals": ["ferret"], "dog_breeds": ["lurchers", "beagle"], "birds": ["cockatiel"], "toys": [], "foods": [], "behaviours": [], "shelters": ["Willowbank Animal Rescue"], "people": ["Denise Farrow"], "towns": ["Ludlow"]}
    - text: |
        Feather plucking in African grey parrots fell when almonds were hidden in puzzle boxes .
      data: |
        {"animals": [], "dog_breeds": [], "birds": ["African grey parrots"], "toys": ["puzzle boxes"], "foods": ["almonds"], "behaviours": ["Feather plucking"], "shelters": [], "people": [], "towns": []}

- schema: |
    {hazards: [string], protective_equipment: [string], injuries: [string], employers: [string], regulators: [string], machines: [string], job_titles: [string], regulations: [string], people: [string]}
  records:
    - text: |
        Stanmoor Joinery Limited was fined after a machinist, Piotr Walczak, suffered a severed thumb on a circular saw. The Health and Safety Executive also found high levels of wood dust.
      data: |
        {"hazards": ["wood dust"], "protective_equipment": [], "injuries": ["severed thumb"], "employers": ["Stanmoor Joinery Limited"], "regulators": ["Health and Safety Executive"], "machines": ["circular saw"], "job_titles": ["machinist"], "regulations": [], "people": ["Piotr Walczak"]}
    - text: |
        Wear ear defenders , goggles and a respirator wherever there is noise or silica dust .
      data: |
        {"hazards": ["noise", "silica dust"], "protective_equipment": ["ear defenders", "goggles", "respirator"], "injuries": [], "employers": [], "regulators": [], "machines": [], "job_titles": [], "regulations": [], "people": []}
    - text: |
        Under the Work at Height Regulations 2005, does a roofer always need a harness?
      data: |
        {"hazards": [], "protective_equipment": ["harness"], "injuries": [], "employers": [], "regulators": [], "machines": [], "job_titles": ["roofer"], "regulations": ["Work at Height Regulations 2005"], "people": []}

- schema: |
    {rooms: [string], appliances: [string], fixtures: [string], flooring: [string], property_types: [string], estate_agents: [string], streets: [string], villages: [string], trades: [string]}
  records:
    - text: |
        Hartley & Voss are pleased to offer this bungalow on Glebe Close, Long Melford. The kitchen has quarry tiles and a new dishwasher, and the bathroom a heated towel rail.
      data: |
        {"rooms": ["kitchen", "bathroom"], "appliances": ["dishwasher"], "fixtures": ["heated towel rail"], "flooring": ["quarry tiles"], "property_types": ["bungalow"], "estate_agents": ["Hartley & Voss"], "streets": ["Glebe Close"], "villages": ["Long Melford"], "trades": []}
    - text: |
        The plumber blames the washing machine , the electrician blames the plumber , and meanwhile the laminate is ruined .
      data: |
        {"rooms": [], "appliances": ["washing machine"], "fixtures": [], "flooring": ["laminate"], "property_types": [], "estate_agents": [], "streets": [], "villages": [], "trades": ["plumber", "electrician"]}

- schema: |
    {emotions: [string], cognitive_biases: [string], psychologists: [string], experiments: [string], theories: [string], research_methods: [string], universities: [string], journals: [string]}
  records:
    - text: |
        Amos Tversky and Daniel Kahneman described anchoring in Science, and five years later set out prospect theory in Econometrica.
      data: |
        {"emotions": [], "cognitive_biases": ["anchoring"], "psychologists": ["Amos Tversky", "Daniel Kahneman"], "experiments": [], "theories": ["prospect theory"], "research_methods": [], "universities": [], "journals": ["Science", "Econometrica"]}
    - text: |
        In semi-structured interviews and focus groups , carers spoke of guilt , anger and , less often , relief .
      data: |
        {"emotions": ["guilt", "anger", "relief"], "cognitive_biases": [], "psychologists": [], "experiments": [], "theories": [], "research_methods": ["semi-structured interviews", "focus groups"], "universities": [], "journals": []}
