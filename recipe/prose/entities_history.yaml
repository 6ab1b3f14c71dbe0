- schema: |
    {monarchs: [string], other_people: [string], battles: [string], wars: [string], dynasties: [string], empires: [string], cities: [string], treaties: [string], castles: [string], countries: [string]}
  records:
    - text: |
        Richard III fell at the Battle of Bosworth Field, the last great clash of the Wars of the Roses, and the House of Tudor took the throne.
      data: |
        {"monarchs": ["Richard III"], "other_people": [], "battles": ["Battle of Bosworth Field"], "wars": ["Wars of the Roses"], "dynasties": ["House of Tudor"], "empires": [], "cities": [], "treaties": [], "castles": [], "countries": []}
    - text: |
        Mehmed II took Constantinople for the Ottoman Empire with cannon cast by the engineer Orban .
      data: |
        {"monarchs": ["Mehmed II"], "other_people": ["Orban"], "battles": [], "wars": [], "dynasties": [], "empires": ["Ottoman Empire"], "cities": ["Constantinople"], "treaties": [], "castles": [], "countries": []}
    - text: |
        The Treaty of Utrecht confirmed Philip V as king of Spain.
      data: |
        {"monarchs": ["Philip V"], "other_people": [], "battles": [], "wars": [], "dynasties": [], "empires": [], "cities": [], "treaties": ["Treaty of Utrecht"], "castles": [], "countries": ["Spain"]}

- schema: |
    {archaeological_site: [string], artefact: [string], archaeologist: [string], civilisation: [string], period: [string], writing_system: [string], dating_method: [string], material: [string]}
  records:
    - text: |
        At Knossos, Arthur Evans found tablets of clay inscribed in Linear B.
      data: |
        {"archaeological_site": ["Knossos"], "artefact": ["tablets"], "archaeologist": ["Arthur Evans"], "civilisation": [], "period": [], "writing_system": ["Linear B"], "dating_method": [], "material": ["clay"]}
    - text: |
        Radiocarbon dating and dendrochronology both place the settlement in the Late Bronze Age .
      data: |
        {"archaeological_site": [], "artefact": [], "archaeologist": [], "civilisation": [], "period": ["Late Bronze Age"], "writing_system": [], "dating_method": ["Radiocarbon dating", "dendrochronology"], "material": []}
    - text: |
        The Maya prized jade and traded obsidian over great distances.
      data: |
        {"archaeological_site": [], "artefact": [], "archaeologist": [], "civilisation": ["Maya"], "period": [], "writing_system": [], "dating_method": [], "material": ["jade", "obsidian"]}

- schema: |
    {explorers: [string], ships: [string], expeditions: [string], islands: [string], straits: [string], ports: [string], sponsors: [string], navigation_instruments: [string]}
  records:
    - text: |
        Ernest Shackleton lost the Endurance to the ice and sailed the James Caird from Elephant Island to South Georgia.
      data: |
        {"explorers": ["Ernest Shackleton"], "ships": ["Endurance", "James Caird"], "expeditions": [], "islands": ["Elephant Island", "South Georgia"], "straits": [], "ports": [], "sponsors": [], "navigation_instruments": []}
    - text: |
        The Royal Geographical Society helped to pay for the Discovery Expedition .
      data: |
        {"explorers": [], "ships": [], "expeditions": ["Discovery Expedition"], "islands": [], "straits": [], "ports": [], "sponsors": ["Royal Geographical Society"], "navigation_instruments": []}
    - text: |
        With only a sextant and a chronometer, they passed through the Torres Strait and reached Darwin.
      data: |
        {"explorers": [], "ships": [], "expeditions": [], "islands": [], "straits": ["Torres Strait"], "ports": ["Darwin"], "sponsors": [], "navigation_instruments": ["sextant", "chronometer"]}

- schema: |
    {inventors: [string], inventions: [string], factories: [string], canals: [string], occupations: [string], acts_of_parliament: [string], towns: [string]}
  records:
    - text: |
        James Hargreaves devised the spinning jenny near Blackburn, and Samuel Crompton the spinning mule in Bolton.
      data: |
        {"inventors": ["James Hargreaves", "Samuel Crompton"], "inventions": ["spinning jenny", "spinning mule"], "factories": [], "canals": [], "occupations": [], "acts_of_parliament": [], "towns": ["Blackburn", "Bolton"]}
    - text: |
        The 1851 census has my ancestor as a cooper and his sons as a wheelwright and a lamplighter.
      data: |
        {"inventors": [], "inventions": [], "factories": [], "canals": [], "occupations": ["cooper", "wheelwright", "lamplighter"], "acts_of_parliament": [], "towns": []}
    - text: |
        The Factory Act 1833 limited children 's hours at works such as Quarry Bank Mill .
      data: |
        {"inventors": [], "inventions": [], "factories": ["Quarry Bank Mill"], "canals": [], "occupations": [], "acts_of_parliament": ["Factory Act 1833"], "towns": []}

- schema: |
    {language: [string], language_family: [string], script: [string], dialect: [string], linguist: [string], region: [string]}
  records:
    - text: |
        Hungarian and Finnish are Uralic languages, both written in the Latin alphabet.
      data: |
        {"language": ["Hungarian", "Finnish"], "language_family": ["Uralic"], "script": ["Latin alphabet"], "dialect": [], "linguist": [], "region": []}
    - text: |
        Michael Ventris worked with John Chadwick to show that the tablets were in Greek .
      data: |
        {"language": ["Greek"], "language_family": [], "script": [], "dialect": [], "linguist": ["Michael Ventris", "John Chadwick"], "region": []}
    - text: |
        I grew up with Geordie and still can't follow Doric when I visit Aberdeenshire.
      data: |
        {"language": [], "language_family": [], "script": [], "dialect": ["Geordie", "Doric"], "linguist": [], "region": ["Aberdeenshire"]}
