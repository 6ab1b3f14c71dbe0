- schema: |
    {military_units: [string], commanders: [string], operations: [string], weapons: [string], aircraft: [string], warships: [string], bases: [string], countries: [string], medals: [string], ranks: [string]}
  records:
    - text: |
        Guy Gibson led No. 617 Squadron from RAF Scampton in Operation Chastise and received the Victoria Cross.
      data: |
        {"military_units": ["No. 617 Squadron"], "commanders": ["Guy Gibson"], "operations": ["Operation Chastise"], "weapons": [], "aircraft": [], "warships": [], "bases": ["RAF Scampton"], "countries": [], "medals": ["Victoria Cross"], "ranks": []}
    - text: |
        Swordfish from HMS Ark Royal crippled the Bismarck with torpedoes .
      data: |
        {"military_units": [], "commanders": [], "operations": [], "weapons": ["torpedoes"], "aircraft": ["Swordfish"], "warships": ["HMS Ark Royal", "Bismarck"], "bases": [], "countries": [], "medals": [], "ranks": []}
    - text: |
        He enlisted as a private, made sergeant within two years and retired a major.
      data: |
        {"military_units": [], "commanders": [], "operations": [], "weapons": [], "aircraft": [], "warships": [], "bases": [], "countries": [], "medals": [], "ranks": ["private", "sergeant", "major"]}

- schema: |
    {tank: [string], missile: [string], drone: [string], defence_contractor: [string], armed_force: [string], exercise: [string], alliance: [string], minister: [string]}
  records:
    - text: |
        The Polish Army brought its Leopard 2 and K2 Black Panther to Steadfast Defender, a drill run by NATO.
      data: |
        {"tank": ["Leopard 2", "K2 Black Panther"], "missile": [], "drone": [], "defence_contractor": [], "armed_force": ["Polish Army"], "exercise": ["Steadfast Defender"], "alliance": ["NATO"], "minister": []}
    - text: |
        Lockheed Martin will raise output of the Hellfire , which arms the MQ-9 Reaper .
      data: |
        {"tank": [], "missile": ["Hellfire"], "drone": ["MQ-9 Reaper"], "defence_contractor": ["Lockheed Martin"], "armed_force": [], "exercise": [], "alliance": [], "minister": []}
    - text: |
        Defence minister Ilse Randmaa declined to say how much the order would cost.
      data: |
        {"tank": [], "missile": [], "drone": [], "defence_contractor": [], "armed_force": [], "exercise": [], "alliance": [], "minister": ["Ilse Randmaa"]}

- schema: |
    {fortifications: [string], sieges: [string], siege_engines: [string], armour: [string], hand_weapons: [string], generals: [string], peoples: [string]}
  records:
    - text: |
        At the Siege of Alesia, Julius Caesar starved out the Gauls under Vercingetorix.
      data: |
        {"fortifications": [], "sieges": ["Siege of Alesia"], "siege_engines": [], "armour": [], "hand_weapons": [], "generals": ["Julius Caesar", "Vercingetorix"], "peoples": ["Gauls"]}
    - text: |
        A well-off soldier wore a hauberk and a kettle hat , and carried a falchion or a mace .
      data: |
        {"fortifications": [], "sieges": [], "siege_engines": [], "armour": ["hauberk", "kettle hat"], "hand_weapons": ["falchion", "mace"], "generals": [], "peoples": []}
    - text: |
        The trebuchet and battering ram on show at Caerphilly Castle are replicas.
      data: |
        {"fortifications": ["Caerphilly Castle"], "sieges": [], "siege_engines": ["trebuchet", "battering ram"], "armour": [], "hand_weapons": [], "generals": [], "peoples": []}

- schema: |
    {intelligence_agencies: [string], spies: [string], codebreakers: [string], cipher_machines: [string], code_names: [string], places: [string]}
  records:
    - text: |
        Marian Rejewski reconstructed Enigma in Warsaw years before Alan Turing arrived at Bletchley Park.
      data: |
        {"intelligence_agencies": [], "spies": [], "codebreakers": ["Marian Rejewski", "Alan Turing"], "cipher_machines": ["Enigma"], "code_names": [], "places": ["Warsaw", "Bletchley Park"]}
    - text: |
        Juan Pujol García , known to MI5 as Garbo and to the Abwehr as Alaric , invented a whole network of agents .
      data: |
        {"intelligence_agencies": ["MI5", "Abwehr"], "spies": ["Juan Pujol García"], "codebreakers": [], "cipher_machines": [], "code_names": ["Garbo", "Alaric"], "places": []}
