- schema: |
    {proteins: [string], enzymes: [string], genes: [string], organelles: [string], cell_types: [string], organisms: [string], techniques: [string], diseases: [string]}
  records:
    - text: |
        Using confocal microscopy, we show that clathrin accumulates near the Golgi apparatus in hepatocytes lacking the ATP7B gene.
      data: |
        {"proteins": ["clathrin"], "enzymes": [], "genes": ["ATP7B"], "organelles": ["Golgi apparatus"], "cell_types": ["hepatocytes"], "organisms": [], "techniques": ["confocal microscopy"], "diseases": []}
    - text: |
        Catalase and urate oxidase are concentrated in peroxisomes .
      data: |
        {"proteins": [], "enzymes": ["Catalase", "urate oxidase"], "genes": [], "organelles": ["peroxisomes"], "cell_types": [], "organisms": [], "techniques": [], "diseases": []}
    - text: |
        RNA interference is easily carried out in Caenorhabditis elegans but works poorly in zebrafish.
      data: |
        {"proteins": [], "enzymes": [], "genes": [], "organelles": [], "cell_types": [], "organisms": ["Caenorhabditis elegans", "zebrafish"], "techniques": ["RNA interference"], "diseases": []}

- schema: |
    {bird: [string], mammal: [string], reptile: [string], insect: [string], plant: [string], habitat: [string], nature_reserve: [string], person: [string]}
  records:
    - text: |
        Lovely morning at Minsmere: two bitterns, a marsh harrier and an otter, all in the reedbed.
      data: |
        {"bird": ["bitterns", "marsh harrier"], "mammal": ["otter"], "reptile": [], "insect": [], "plant": [], "habitat": ["reedbed"], "nature_reserve": ["Minsmere"], "person": []}
    - text: |
        Caterpillars of the monarch butterfly feed only on milkweed .
      data: |
        {"bird": [], "mammal": [], "reptile": [], "insect": ["monarch butterfly"], "plant": ["milkweed"], "habitat": [], "nature_reserve": [], "person": []}
    - text: |
        The sand lizard and the smooth snake depend on lowland heath, warden Imogen Tarrant explained.
      data: |
        {"bird": [], "mammal": [], "reptile": ["sand lizard", "smooth snake"], "insect": [], "plant": [], "habitat": ["lowland heath"], "nature_reserve": [], "person": ["Imogen Tarrant"]}

- schema: |
    {species: [string], genus: [string], family: [string], naturalist: [string], island: [string], country: [string], museum: [string], ship: [string]}
  records:
    - text: |
        Nepenthes rajah is a pitcher plant of the family Nepenthaceae , found only on Borneo and described by Joseph Dalton Hooker .
      data: |
        {"species": ["Nepenthes rajah"], "genus": [], "family": ["Nepenthaceae"], "naturalist": ["Joseph Dalton Hooker"], "island": ["Borneo"], "country": [], "museum": [], "ship": []}
    - text: |
        The specimens that Charles Darwin sent home from HMS Beagle are largely kept at the Natural History Museum.
      data: |
        {"species": [], "genus": [], "family": [], "naturalist": ["Charles Darwin"], "island": [], "country": [], "museum": ["Natural History Museum"], "ship": ["HMS Beagle"]}
    - text: |
        The genera Banksia and Grevillea, both in the Proteaceae, are most diverse in Australia.
      data: |
        {"species": [], "genus": ["Banksia", "Grevillea"], "family": ["Proteaceae"], "naturalist": [], "island": [], "country": ["Australia"], "museum": [], "ship": []}

- schema: |
    {fungi: [string], trees: [string], toxins: [string], symptoms: [string], forests: [string], field_guides: [string]}
  records:
    - text: |
        The death cap, common under oak, contains alpha-amanitin; vomiting and abdominal cramps begin hours after the meal.
      data: |
        {"fungi": ["death cap"], "trees": ["oak"], "toxins": ["alpha-amanitin"], "symptoms": ["vomiting", "abdominal cramps"], "forests": [], "field_guides": []}
    - text: |
        Got a basket of chanterelles and one huge cep in the Forest of Dean today!!
      data: |
        {"fungi": ["chanterelles", "cep"], "trees": [], "toxins": [], "symptoms": [], "forests": ["Forest of Dean"], "field_guides": []}
    - text: |
        Spores were measured at 400x , and the mean of thirty readings is given .
      data: |
        {"fungi": [], "trees": [], "toxins": [], "symptoms": [], "forests": [], "field_guides": []}

- schema: |
    {fish: [string], marine_mammals: [string], invertebrates: [string], seas: [string], oceans: [string], fishing_gear: [string], research_vessels: [string], institutes: [string]}
  records:
    - text: |
        Harbour porpoises in the Baltic Sea drown in gillnets set for cod.
      data: |
        {"fish": ["cod"], "marine_mammals": ["Harbour porpoises"], "invertebrates": [], "seas": ["Baltic Sea"], "oceans": [], "fishing_gear": ["gillnets"], "research_vessels": [], "institutes": []}
    - text: |
        Scientists from the Alfred Wegener Institute aboard Polarstern sampled krill and salps across the Southern Ocean .
      data: |
        {"fish": [], "marine_mammals": [], "invertebrates": ["krill", "salps"], "seas": [], "oceans": ["Southern Ocean"], "fishing_gear": [], "research_vessels": ["Polarstern"], "institutes": ["Alfred Wegener Institute"]}
    - text: |
        The crown-of-thorns starfish has few predators apart from the giant triton and the humphead wrasse.
      data: |
        {"fish": ["humphead wrasse"], "marine_mammals": [], "invertebrates": ["crown-of-thorns starfish", "giant triton"], "seas": [], "oceans": [], "fishing_gear": [], "research_vessels": [], "institutes": []}

- schema: |
    {neurotransmitter: [string], brain_region: [string], receptor: [string], drug: [string], animal: [string], behavioural_test: [string]}
  records:
    - text: |
        In rats, ketamine infused into the medial prefrontal cortex reduced immobility in the forced swim test.
      data: |
        {"neurotransmitter": [], "brain_region": ["medial prefrontal cortex"], "receptor": [], "drug": ["ketamine"], "animal": ["rats"], "behavioural_test": ["forced swim test"]}
    - text: |
        Dopamine released in the striatum acts on the D2 receptor , which haloperidol blocks .
      data: |
        {"neurotransmitter": ["Dopamine"], "brain_region": ["striatum"], "receptor": ["D2 receptor"], "drug": ["haloperidol"], "animal": [], "behavioural_test": []}
    - text: |
        Glutamate excites, whereas GABA and glycine generally inhibit.
      data: |
        {"neurotransmitter": ["Glutamate", "GABA", "glycine"], "brain_region": [], "receptor": [], "drug": [], "animal": [], "behavioural_test": []}

- schema: |
    {dinosaurs: [string], other_animals: [string], geological_periods: [string], rock_formations: [string], palaeontologists: [string], museums: [string], states: [string]}
  records:
    - text: |
        Barnum Brown dug a Tyrannosaurus rex out of the Hell Creek Formation in Montana for the American Museum of Natural History.
      data: |
        {"dinosaurs": ["Tyrannosaurus rex"], "other_animals": [], "geological_periods": [], "rock_formations": ["Hell Creek Formation"], "palaeontologists": ["Barnum Brown"], "museums": ["American Museum of Natural History"], "states": ["Montana"]}
    - text: |
        Often sold in toy sets beside Stegosaurus , Dimetrodon was no dinosaur and lived in the Permian .
      data: |
        {"dinosaurs": ["Stegosaurus"], "other_animals": ["Dimetrodon"], "geological_periods": ["Permian"], "rock_formations": [], "palaeontologists": [], "museums": [], "states": []}
    - text: |
        Trilobites appear in the Cambrian and dwindle after the Devonian.
      data: |
        {"dinosaurs": [], "other_animals": ["Trilobites"], "geological_periods": ["Cambrian", "Devonian"], "rock_formations": [], "palaeontologists": [], "museums": [], "states": []}
