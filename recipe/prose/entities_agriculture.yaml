- schema: |
    {crops: [string], pests: [string], plant_diseases: [string], pesticides: [string], fertilisers: [string], machinery: [string], livestock: [string], farms: [string], weeds: [string]}
  records:
    - text: |
        Aphids carry barley yellow dwarf virus into early-sown wheat and oats.
      data: |
        {"crops": ["wheat", "oats"], "pests": ["Aphids"], "plant_diseases": ["barley yellow dwarf virus"], "pesticides": [], "fertilisers": [], "machinery": [], "livestock": [], "farms": [], "weeds": []}
    - text: |
        At Longacre Farm , blackgrass is sprayed with glyphosate before the seed drill goes in .
      data: |
        {"crops": [], "pests": [], "plant_diseases": [], "pesticides": ["glyphosate"], "fertilisers": [], "machinery": ["seed drill"], "livestock": [], "farms": ["Longacre Farm"], "weeds": ["blackgrass"]}
    - text: |
        Plots given urea yielded 14% more maize than those given poultry manure.
      data: |
        {"crops": ["maize"], "pests": [], "plant_diseases": [], "pesticides": [], "fertilisers": ["urea", "poultry manure"], "machinery": [], "livestock": [], "farms": [], "weeds": []}

- schema: |
    {cattle_breed: [string], poultry_breed: [string], feed: [string], animal_disease: [string], farmer: [string], agricultural_show: [string], county: [string]}
  records:
    - text: |
        Gwen Pritchard of Powys took the top prize at the Royal Welsh Show with a Hereford bull.
      data: |
        {"cattle_breed": ["Hereford"], "poultry_breed": [], "feed": [], "animal_disease": [], "farmer": ["Gwen Pritchard"], "agricultural_show": ["Royal Welsh Show"], "county": ["Powys"]}
    - text: |
        My Buff Orpingtons got coccidiosis and now won't touch their layers pellets.
      data: |
        {"cattle_breed": [], "poultry_breed": ["Buff Orpingtons"], "feed": ["layers pellets"], "animal_disease": ["coccidiosis"], "farmer": [], "agricultural_show": [], "county": []}
    - text: |
        Holsteins need more silage than Jerseys and are more prone to mastitis .
      data: |
        {"cattle_breed": ["Holsteins", "Jerseys"], "poultry_breed": [], "feed": ["silage"], "animal_disease": ["mastitis"], "farmer": [], "agricultural_show": [], "county": []}

- schema: |
    {flowers: [string], shrubs: [string], trees: [string], cultivars: [string], garden_tools: [string], propagation_methods: [string], gardens: [string]}
  records:
    - text: |
        Underplant the silver birch with snowdrops and hellebores, as they do at Anglesey Abbey.
      data: |
        {"flowers": ["snowdrops", "hellebores"], "shrubs": [], "trees": ["silver birch"], "cultivars": [], "garden_tools": [], "propagation_methods": [], "gardens": ["Anglesey Abbey"]}
    - text: |
        The apple varieties Bramley 's Seedling and Egremont Russet are increased by grafting or chip budding .
      data: |
        {"flowers": [], "shrubs": [], "trees": [], "cultivars": ["Bramley 's Seedling", "Egremont Russet"], "garden_tools": [], "propagation_methods": ["grafting", "chip budding"], "gardens": []}
    - text: |
        Are secateurs enough for an overgrown forsythia, or do I need loppers?
      data: |
        {"flowers": [], "shrubs": ["forsythia"], "trees": [], "cultivars": [], "garden_tools": ["secateurs", "loppers"], "propagation_methods": [], "gardens": []}

- schema: |
    {commodities: [string], exporting_countries: [string], importing_countries: [string], cooperatives: [string], certifications: [string], farming_practices: [string]}
  records:
    - text: |
        Vietnam shipped record amounts of rice to the Philippines and Indonesia this year.
      data: |
        {"commodities": ["rice"], "exporting_countries": ["Vietnam"], "importing_countries": ["Philippines", "Indonesia"], "cooperatives": [], "certifications": [], "farming_practices": []}
    - text: |
        Growers in the Alto Verde Cooperative sell their cocoa under the Fairtrade and Rainforest Alliance labels .
      data: |
        {"commodities": ["cocoa"], "exporting_countries": [], "importing_countries": [], "cooperatives": ["Alto Verde Cooperative"], "certifications": ["Fairtrade", "Rainforest Alliance"], "farming_practices": []}
    - text: |
        Crop rotation, cover cropping and no-till each raised soil carbon over the ten years.
      data: |
        {"commodities": [], "exporting_countries": [], "importing_countries": [], "cooperatives": [], "certifications": [], "farming_practices": ["Crop rotation", "cover cropping", "no-till"]}
