- schema: |
    {painter: [string], sculptor: [string], artwork: [string], art_movement: [string], museum: [string], city: [string], medium: [string], patron: [string], critic: [string]}
  records:
    - text: |
        Claude Monet's Impression, Sunrise gave Impressionism its name, by way of a jibe from Louis Leroy.
      data: |
        {"painter": ["Claude Monet"], "sculptor": [], "artwork": ["Impression, Sunrise"], "art_movement": ["Impressionism"], "museum": [], "city": [], "medium": [], "patron": [], "critic": ["Louis Leroy"]}
    - text: |
        Donatello cast his David in bronze , probably for Cosimo de ' Medici ; it is now in the Bargello in Florence .
      data: |
        {"painter": [], "sculptor": ["Donatello"], "artwork": ["David"], "art_movement": [], "museum": ["Bargello"], "city": ["Florence"], "medium": ["bronze"], "patron": ["Cosimo de ' Medici"], "critic": []}
    - text: |
        She works in gouache, charcoal and occasionally pastel.
      data: |
        {"painter": [], "sculptor": [], "artwork": [], "art_movement": [], "museum": [], "city": [], "medium": ["gouache", "charcoal", "pastel"], "patron": [], "critic": []}

- schema: |
    {architects: [string], buildings: [string], architectural_styles: [string], building_materials: [string], architectural_features: [string], cities: [string], prizes: [string]}
  records:
    - text: |
        Jørn Utzon, designer of the Sydney Opera House, received the Pritzker Prize in 2003.
      data: |
        {"architects": ["Jørn Utzon"], "buildings": ["Sydney Opera House"], "architectural_styles": [], "building_materials": [], "architectural_features": [], "cities": [], "prizes": ["Pritzker Prize"]}
    - text: |
        Chartres Cathedral is a Gothic church of limestone , known for its flying buttresses and rose windows .
      data: |
        {"architects": [], "buildings": ["Chartres Cathedral"], "architectural_styles": ["Gothic"], "building_materials": ["limestone"], "architectural_features": ["flying buttresses", "rose windows"], "cities": [], "prizes": []}
    - text: |
        Miami Beach has plenty of Art Deco but very little Brutalism.
      data: |
        {"architects": [], "buildings": [], "architectural_styles": ["Art Deco", "Brutalism"], "building_materials": [], "architectural_features": [], "cities": ["Miami Beach"], "prizes": []}

- schema: |
    {clays: [string], glazes: [string], techniques: [string], tools: [string], potters: [string], potteries: [string], vessel_types: [string]}
  records:
    - text: |
        I threw these mugs in stoneware, tidied them with a loop tool and dipped them in tenmoku.
      data: |
        {"clays": ["stoneware"], "glazes": ["tenmoku"], "techniques": [], "tools": ["loop tool"], "potters": [], "potteries": [], "vessel_types": ["mugs"]}
    - text: |
        Bernard Leach and Shoji Hamada founded the Leach Pottery in 1920 .
      data: |
        {"clays": [], "glazes": [], "techniques": [], "tools": [], "potters": ["Bernard Leach", "Shoji Hamada"], "potteries": ["Leach Pottery"], "vessel_types": []}
    - text: |
        Sgraffito and slip trailing both show up well on red earthenware.
      data: |
        {"clays": ["earthenware"], "glazes": [], "techniques": ["Sgraffito", "slip trailing"], "tools": [], "potters": [], "potteries": [], "vessel_types": []}

- schema: |
    {photographers: [string], exhibitions: [string], galleries: [string], curators: [string], printing_processes: [string], magazines: [string], photographs: [string]}
  records:
    - text: |
        Dorothea Lange took Migrant Mother in 1936, the year Margaret Bourke-White shot the first cover of Life.
      data: |
        {"photographers": ["Dorothea Lange", "Margaret Bourke-White"], "exhibitions": [], "galleries": [], "curators": [], "printing_processes": [], "magazines": ["Life"], "photographs": ["Migrant Mother"]}
    - text: |
        Slow Light , curated by Hanne Voskuil , opens at the Marlin Street Gallery on Saturday .
      data: |
        {"photographers": [], "exhibitions": ["Slow Light"], "galleries": ["Marlin Street Gallery"], "curators": ["Hanne Voskuil"], "printing_processes": [], "magazines": [], "photographs": []}
    - text: |
        Cyanotype is much more forgiving than gum bichromate if you're starting out.
      data: |
        {"photographers": [], "exhibitions": [], "galleries": [], "curators": [], "printing_processes": ["Cyanotype", "gum bichromate"], "magazines": [], "photographs": []}

- schema: |
    {typeface: [string], designer: [string], foundry: [string], brand: [string], colour: [string], paper: [string]}
  records:
    - text: |
        Max Miedinger drew Helvetica for the Haas Type Foundry.
      data: |
        {"typeface": ["Helvetica"], "designer": ["Max Miedinger"], "foundry": ["Haas Type Foundry"], "brand": [], "colour": [], "paper": []}
    - text: |
        Pennywhistle Coffee has swapped its burgundy logo for one in teal and cream , set in Futura .
      data: |
        {"typeface": ["Futura"], "designer": [], "foundry": [], "brand": ["Pennywhistle Coffee"], "colour": ["burgundy", "teal", "cream"], "paper": []}
    - text: |
        Would Garamond or Caslon print better on cotton rag?
      data: |
        {"typeface": ["Garamond", "Caslon"], "designer": [], "foundry": [], "brand": [], "colour": [], "paper": ["cotton rag"]}
