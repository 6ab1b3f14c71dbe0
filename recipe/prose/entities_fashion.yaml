- schema: |
    {garments: [string], fabrics: [string], designers: [string], fashion_houses: [string], models: [string], colours: [string], patterns: [string], footwear: [string], events: [string], accessories: [string]}
  records:
    - text: |
        Adaeze Lund opened Milan Fashion Week for Prada in a tweed trench coat and loafers.
      data: |
        {"garments": ["trench coat"], "fabrics": ["tweed"], "designers": [], "fashion_houses": ["Prada"], "models": ["Adaeze Lund"], "colours": [], "patterns": [], "footwear": ["loafers"], "events": ["Milan Fashion Week"], "accessories": []}
    - text: |
        Yves Saint Laurent took over at Dior when he was twenty-one .
      data: |
        {"garments": [], "fabrics": [], "designers": ["Yves Saint Laurent"], "fashion_houses": ["Dior"], "models": [], "colours": [], "patterns": [], "footwear": [], "events": [], "accessories": []}
    - text: |
        Would a navy blazer work with houndstooth trousers, or is that too much?
      data: |
        {"garments": ["blazer", "trousers"], "fabrics": [], "designers": [], "fashion_houses": [], "models": [], "colours": ["navy"], "patterns": ["houndstooth"], "footwear": [], "events": [], "accessories": []}

- schema: |
    {stitch: [string], fibre: [string], yarn_weight: [string], tool: [string], sheep_breed: [string], craft: [string]}
  records:
    - text: |
        The body is stockinette and the border moss stitch, worked in DK alpaca on circular needles.
      data: |
        {"stitch": ["stockinette", "moss stitch"], "fibre": ["alpaca"], "yarn_weight": ["DK"], "tool": ["circular needles"], "sheep_breed": [], "craft": []}
    - text: |
        Fleece from the Bluefaced Leicester is good for spinning , while Herdwick is better kept for felting .
      data: |
        {"stitch": [], "fibre": [], "yarn_weight": [], "tool": [], "sheep_breed": ["Bluefaced Leicester", "Herdwick"], "craft": ["spinning", "felting"]}
    - text: |
        Flax and hemp both soften with every wash.
      data: |
        {"stitch": [], "fibre": ["Flax", "hemp"], "yarn_weight": [], "tool": [], "sheep_breed": [], "craft": []}

- schema: |
    {active_ingredients: [string], product_types: [string], skin_concerns: [string], brands: [string], fragrance_notes: [string], perfumers: [string], perfumes: [string]}
  records:
    - text: |
        Been using a niacinamide serum from Dewhollow for my acne and redness. Should I add azelaic acid?
      data: |
        {"active_ingredients": ["niacinamide", "azelaic acid"], "product_types": ["serum"], "skin_concerns": ["acne", "redness"], "brands": ["Dewhollow"], "fragrance_notes": [], "perfumers": [], "perfumes": []}
    - text: |
        Ernest Beaux composed No. 5 for Chanel around jasmine , rose and aldehydes .
      data: |
        {"active_ingredients": [], "product_types": [], "skin_concerns": [], "brands": ["Chanel"], "fragrance_notes": ["jasmine", "rose", "aldehydes"], "perfumers": ["Ernest Beaux"], "perfumes": ["No. 5"]}
    - text: |
        Apply morning and night, avoiding the eyes.
      data: |
        {"active_ingredients": [], "product_types": [], "skin_concerns": [], "brands": [], "fragrance_notes": [], "perfumers": [], "perfumes": []}

- schema: |
    {watch_brands: [string], watch_models: [string], complications: [string], case_materials: [string], retailers: [string], celebrities: [string]}
  records:
    - text: |
        The Omega Speedmaster is a chronograph in stainless steel.
      data: |
        {"watch_brands": ["Omega"], "watch_models": ["Speedmaster"], "complications": ["chronograph"], "case_materials": ["stainless steel"], "retailers": [], "celebrities": []}
    - text: |
        Actress Romy Castellane was seen leaving Harrods on Friday .
      data: |
        {"watch_brands": [], "watch_models": [], "complications": [], "case_materials": [], "retailers": ["Harrods"], "celebrities": ["Romy Castellane"]}
    - text: |
        A perpetual calendar with a moon phase, in rose gold, was never going to be cheap.
      data: |
        {"watch_brands": [], "watch_models": [], "complications": ["perpetual calendar", "moon phase"], "case_materials": ["rose gold"], "retailers": [], "celebrities": []}
