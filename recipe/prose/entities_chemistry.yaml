- schema: |
    {element: [string], compound: [string], chemist: [string], reaction: [string], mineral: [string], university: [string], prize: [string], country: [string], apparatus: [string]}
  records:
    - text: |
        Humphry Davy isolated potassium in 1807 by passing a current through molten potassium hydroxide.
      data: |
        {"element": ["potassium"], "compound": ["potassium hydroxide"], "chemist": ["Humphry Davy"], "reaction": [], "mineral": [], "university": [], "prize": [], "country": [], "apparatus": []}
    - text: |
        Otto Diels and Kurt Alder , who had worked together at the University of Kiel , shared the Nobel Prize in Chemistry for the Diels-Alder reaction .
      data: |
        {"element": [], "compound": [], "chemist": ["Otto Diels", "Kurt Alder"], "reaction": ["Diels-Alder reaction"], "mineral": [], "university": ["University of Kiel"], "prize": ["Nobel Prize in Chemistry"], "country": [], "apparatus": []}
    - text: |
        Most lithium mined in Australia comes from spodumene.
      data: |
        {"element": ["lithium"], "compound": [], "chemist": [], "reaction": [], "mineral": ["spodumene"], "university": [], "prize": [], "country": ["Australia"], "apparatus": []}

- schema: |
    {solvents: [string], catalysts: [string], reagents: [string] (other than solvents and catalysts), glassware: [string], analytical_techniques: [string], purification_methods: [string]}
  records:
    - text: |
        To a round-bottom flask of dry tetrahydrofuran was added sodium hydride, followed by benzyl bromide. The product was isolated by flash chromatography.
      data: |
        {"solvents": ["tetrahydrofuran"], "catalysts": [], "reagents": ["sodium hydride", "benzyl bromide"], "glassware": ["round-bottom flask"], "analytical_techniques": [], "purification_methods": ["flash chromatography"]}
    - text: |
        The structure was confirmed by X-ray crystallography and high-resolution mass spectrometry .
      data: |
        {"solvents": [], "catalysts": [], "reagents": [], "glassware": [], "analytical_techniques": ["X-ray crystallography", "high-resolution mass spectrometry"], "purification_methods": []}
    - text: |
        Neither palladium on carbon nor Raney nickel gave any conversion in methanol, so I'm out of ideas.
      data: |
        {"solvents": ["methanol"], "catalysts": ["palladium on carbon", "Raney nickel"], "reagents": [], "glassware": [], "analytical_techniques": [], "purification_methods": []}

- schema: |
    {polymers: [string], additives: [string], manufacturing_processes: [string], products: [string], companies: [string], regulations: [string]}
  records:
    - text: |
        Bottle caps are made from polypropylene by injection moulding, and drainpipes from polyvinyl chloride by extrusion.
      data: |
        {"polymers": ["polypropylene", "polyvinyl chloride"], "additives": [], "manufacturing_processes": ["injection moulding", "extrusion"], "products": ["Bottle caps", "drainpipes"], "companies": [], "regulations": []}
    - text: |
        Veltrano Plastics SpA said it had dropped dibutyl phthalate to comply with REACH .
      data: |
        {"polymers": [], "additives": ["dibutyl phthalate"], "manufacturing_processes": [], "products": [], "companies": ["Veltrano Plastics SpA"], "regulations": ["REACH"]}
    - text: |
        Nylon 6,6 absorbs more moisture than acetal and should be dried overnight.
      data: |
        {"polymers": ["Nylon 6,6", "acetal"], "additives": [], "manufacturing_processes": [], "products": [], "companies": [], "regulations": []}

- schema: |
    {acid: [string], base: [string], salt: [string], gas: [string], indicator: [string], metal: [string], scientist: [string]}
  records:
    - text: |
        Zinc dissolves in hydrochloric acid to give zinc chloride and hydrogen.
      data: |
        {"acid": ["hydrochloric acid"], "base": [], "salt": ["zinc chloride"], "gas": ["hydrogen"], "indicator": [], "metal": ["Zinc"], "scientist": []}
    - text: |
        When titrating ethanoic acid against sodium hydroxide , use phenolphthalein and not methyl orange .
      data: |
        {"acid": ["ethanoic acid"], "base": ["sodium hydroxide"], "salt": [], "gas": [], "indicator": ["phenolphthalein", "methyl orange"], "metal": [], "scientist": []}
    - text: |
        William Ramsay and Morris Travers found krypton, neon and xenon within a few months of one another.
      data: |
        {"acid": [], "base": [], "salt": [], "gas": ["krypton", "neon", "xenon"], "indicator": [], "metal": [], "scientist": ["William Ramsay", "Morris Travers"]}

- schema: |
    {pollutants: [string], rivers: [string], agencies: [string], firms: [string], treatment_methods: [string], fish: [string], laws: [string], people: [string]}
  records:
    - text: |
        The Environment Agency traced ammonia and cadmium in the River Tame to a yard run by Hobbs & Garrick Plating Ltd.
      data: |
        {"pollutants": ["ammonia", "cadmium"], "rivers": ["River Tame"], "agencies": ["Environment Agency"], "firms": ["Hobbs & Garrick Plating Ltd"], "treatment_methods": [], "fish": [], "laws": [], "people": []}
    - text: |
        Reverse osmosis removed over 95% of perfluorooctanoic acid, outperforming ion exchange.
      data: |
        {"pollutants": ["perfluorooctanoic acid"], "rivers": [], "agencies": [], "firms": [], "treatment_methods": ["Reverse osmosis", "ion exchange"], "fish": [], "laws": [], "people": []}
    - text: |
        " We have not seen a grayling or a brown trout here since June , " said angler Neil Prothero .
      data: |
        {"pollutants": [], "rivers": [], "agencies": [], "firms": [], "treatment_methods": [], "fish": ["grayling", "brown trout"], "laws": [], "people": ["Neil Prothero"]}

- schema: |
    {pigments: [string], dyes: [string], plants: [string], binders: [string], regions: [string], minerals: [string]}
  records:
    - text: |
        Ultramarine was ground from lazurite brought out of Badakhshan, and bound in egg yolk or linseed oil.
      data: |
        {"pigments": ["Ultramarine"], "dyes": [], "plants": [], "binders": ["egg yolk", "linseed oil"], "regions": ["Badakhshan"], "minerals": ["lazurite"]}
    - text: |
        Woad yields indigo , while the root of madder yields alizarin .
      data: |
        {"pigments": [], "dyes": ["indigo", "alizarin"], "plants": ["Woad", "madder"], "binders": [], "regions": [], "minerals": []}
    - text: |
        Swapped lead white for titanium white and everything takes twice as long to dry.
      data: |
        {"pigments": ["lead white", "titanium white"], "dyes": [], "plants": [], "binders": [], "regions": [], "minerals": []}
