- schema: |
    {particles: [string], physicists: [string], laboratories: [string], accelerators: [string], theories: [string], detectors: [string], universities: [string], awards: [string]}
  records:
    - text: |
        The Higgs boson, the last missing piece of the Standard Model, was seen by ATLAS and CMS at the Large Hadron Collider.
      data: |
        {"particles": ["Higgs boson"], "physicists": [], "laboratories": [], "accelerators": ["Large Hadron Collider"], "theories": ["Standard Model"], "detectors": ["ATLAS", "CMS"], "universities": [], "awards": []}
    - text: |
        James Chadwick discovered the neutron at the Cavendish Laboratory and received the Hughes Medal the same year .
      data: |
        {"particles": ["neutron"], "physicists": ["James Chadwick"], "laboratories": ["Cavendish Laboratory"], "accelerators": [], "theories": [], "detectors": [], "universities": [], "awards": ["Hughes Medal"]}
    - text: |
        A muon is about 207 times as heavy as an electron.
      data: |
        {"particles": ["muon", "electron"], "physicists": [], "laboratories": [], "accelerators": [], "theories": [], "detectors": [], "universities": [], "awards": []}

- schema: |
    {quantity: [string], unit: [string], measuring_instrument: [string], law: [string], constant: [string], person: [string]}
  records:
    - text: |
        Pressure is read from a manometer and recorded in pascals; temperature must be in kelvins for the ideal gas law to hold.
      data: |
        {"quantity": ["Pressure", "temperature"], "unit": ["pascals", "kelvins"], "measuring_instrument": ["manometer"], "law": ["ideal gas law"], "constant": [], "person": []}
    - text: |
        Henry Cavendish used a torsion balance in an experiment that was later used to derive the gravitational constant .
      data: |
        {"quantity": [], "unit": [], "measuring_instrument": ["torsion balance"], "law": [], "constant": ["gravitational constant"], "person": ["Henry Cavendish"]}
    - text: |
        Can someone explain when to use Gauss's law rather than Coulomb's law? Exam is Monday.
      data: |
        {"quantity": [], "unit": [], "measuring_instrument": [], "law": ["Gauss's law", "Coulomb's law"], "constant": [], "person": []}

- schema: |
    {materials: [string], phenomena: [string], fabrication_methods: [string], devices: [string], institutions: [string], funders: [string]}
  records:
    - text: |
        We observe superconductivity in twisted bilayer graphene encapsulated in hexagonal boron nitride and patterned by electron-beam lithography.
      data: |
        {"materials": ["twisted bilayer graphene", "hexagonal boron nitride"], "phenomena": ["superconductivity"], "fabrication_methods": ["electron-beam lithography"], "devices": [], "institutions": [], "funders": []}
    - text: |
        Gallium nitride grown by molecular beam epitaxy is used in laser diodes and power transistors .
      data: |
        {"materials": ["Gallium nitride"], "phenomena": [], "fabrication_methods": ["molecular beam epitaxy"], "devices": ["laser diodes", "power transistors"], "institutions": [], "funders": []}
    - text: |
        This work was carried out at Delft University of Technology with a grant from the European Research Council.
      data: |
        {"materials": [], "phenomena": [], "fabrication_methods": [], "devices": [], "institutions": ["Delft University of Technology"], "funders": ["European Research Council"]}

- schema: |
    {isotopes: [string], reactor_types: [string], power_stations: [string], operators: [string], regulators: [string], countries: [string], accidents: [string]}
  records:
    - text: |
        Olkiluoto in Finland is run by Teollisuuden Voima and overseen by STUK.
      data: |
        {"isotopes": [], "reactor_types": [], "power_stations": ["Olkiluoto"], "operators": ["Teollisuuden Voima"], "regulators": ["STUK"], "countries": ["Finland"], "accidents": []}
    - text: |
        The Windscale fire released iodine-131 and polonium-210 over the surrounding farms .
      data: |
        {"isotopes": ["iodine-131", "polonium-210"], "reactor_types": [], "power_stations": [], "operators": [], "regulators": [], "countries": [], "accidents": ["Windscale fire"]}
    - text: |
        A fast breeder reactor turns uranium-238 into plutonium-239 more efficiently than a pressurised water reactor does.
      data: |
        {"isotopes": ["uranium-238", "plutonium-239"], "reactor_types": ["fast breeder reactor", "pressurised water reactor"], "power_stations": [], "operators": [], "regulators": [], "countries": [], "accidents": []}

- schema: |
    {mathematician: [string], theorem: [string], conjecture: [string], branch_of_mathematics: [string], prize: [string], city: [string], book: [string]}
  records:
    - text: |
        Grigori Perelman of Saint Petersburg proved the Poincaré conjecture and declined the Fields Medal.
      data: |
        {"mathematician": ["Grigori Perelman"], "theorem": [], "conjecture": ["Poincaré conjecture"], "branch_of_mathematics": [], "prize": ["Fields Medal"], "city": ["Saint Petersburg"], "book": []}
    - text: |
        Carl Friedrich Gauss laid the foundations of modern number theory in Disquisitiones Arithmeticae .
      data: |
        {"mathematician": ["Carl Friedrich Gauss"], "theorem": [], "conjecture": [], "branch_of_mathematics": ["number theory"], "prize": [], "city": [], "book": ["Disquisitiones Arithmeticae"]}
    - text: |
        You need the mean value theorem here, not Rolle's theorem, because the ends aren't equal.
      data: |
        {"mathematician": [], "theorem": ["mean value theorem", "Rolle's theorem"], "conjecture": [], "branch_of_mathematics": [], "prize": [], "city": [], "book": []}

- schema: |
    {statistical_tests: [string], distributions: [string], study_designs: [string], software: [string], surveys: [string]}
  records:
    - text: |
        Groups were compared with the Mann-Whitney U test or Fisher's exact test in Stata.
      data: |
        {"statistical_tests": ["Mann-Whitney U test", "Fisher's exact test"], "distributions": [], "study_designs": [], "software": ["Stata"], "surveys": []}
    - text: |
        In this retrospective cohort study , counts from the Labour Force Survey fitted a negative binomial distribution better than a Poisson distribution .
      data: |
        {"statistical_tests": [], "distributions": ["negative binomial distribution", "Poisson distribution"], "study_designs": ["retrospective cohort study"], "software": [], "surveys": ["Labour Force Survey"]}
    - text: |
        Forty participants withdrew before the second visit and were not replaced.
      data: |
        {"statistical_tests": [], "distributions": [], "study_designs": [], "software": [], "surveys": []}
