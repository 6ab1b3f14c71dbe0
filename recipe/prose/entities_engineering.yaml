- schema: |
    {alloys: [string], machining_operations: [string], machines: [string], defects: [string], inspection_methods: [string], standards: [string], heat_treatments: [string], fasteners: [string]}
  records:
    - text: |
        Ultrasonic testing to ISO 17640 revealed porosity and lack of fusion in the 316L stainless steel joints.
      data: |
        {"alloys": ["316L stainless steel"], "machining_operations": [], "machines": [], "defects": ["porosity", "lack of fusion"], "inspection_methods": ["Ultrasonic testing"], "standards": ["ISO 17640"], "heat_treatments": [], "fasteners": []}
    - text: |
        After turning and knurling on the lathe , the part goes for case hardening .
      data: |
        {"alloys": [], "machining_operations": ["turning", "knurling"], "machines": ["lathe"], "defects": [], "inspection_methods": [], "standards": [], "heat_treatments": ["case hardening"], "fasteners": []}
    - text: |
        Don't put rivets or self-tapping screws into 7075 aluminium that thin.
      data: |
        {"alloys": ["7075 aluminium"], "machining_operations": [], "machines": [], "defects": [], "inspection_methods": [], "standards": [], "heat_treatments": [], "fasteners": ["rivets", "self-tapping screws"]}

- schema: |
    {component: [string], microcontroller: [string], test_equipment: [string], bus: [string], supplier: [string], battery_chemistry: [string]}
  records:
    - text: |
        My ESP32 drops off I2C whenever the relay clicks. The oscilloscope shows a spike, so would a flyback diode fix it?
      data: |
        {"component": ["relay", "flyback diode"], "microcontroller": ["ESP32"], "test_equipment": ["oscilloscope"], "bus": ["I2C"], "supplier": [], "battery_chemistry": []}
    - text: |
        Lithium iron phosphate outlasts lead-acid by thousands of cycles .
      data: |
        {"component": [], "microcontroller": [], "test_equipment": [], "bus": [], "supplier": [], "battery_chemistry": ["Lithium iron phosphate", "lead-acid"]}
    - text: |
        Mouser and Farnell are both out of the ATmega328P until spring.
      data: |
        {"component": [], "microcontroller": ["ATmega328P"], "test_equipment": [], "bus": [], "supplier": ["Mouser", "Farnell"], "battery_chemistry": []}

- schema: |
    {dams: [string], bridges: [string], rivers: [string], civil_engineers: [string], construction_firms: [string], construction_equipment: [string], soil_types: [string], foundation_types: [string]}
  records:
    - text: |
        John A. Roebling designed the Brooklyn Bridge, whose towers stand on caissons in the East River.
      data: |
        {"dams": [], "bridges": ["Brooklyn Bridge"], "rivers": ["East River"], "civil_engineers": ["John A. Roebling"], "construction_firms": [], "construction_equipment": [], "soil_types": [], "foundation_types": ["caissons"]}
    - text: |
        Maddern Construction plc brought in a crawler crane and two excavators after striking peat .
      data: |
        {"dams": [], "bridges": [], "rivers": [], "civil_engineers": [], "construction_firms": ["Maddern Construction plc"], "construction_equipment": ["crawler crane", "excavators"], "soil_types": ["peat"], "foundation_types": []}
    - text: |
        The Colorado River is held back by Glen Canyon Dam and, further down, Hoover Dam.
      data: |
        {"dams": ["Glen Canyon Dam", "Hoover Dam"], "bridges": [], "rivers": ["Colorado River"], "civil_engineers": [], "construction_firms": [], "construction_equipment": [], "soil_types": [], "foundation_types": []}

- schema: |
    {energy_sources: [string], power_plants: [string], utilities: [string], grid_operators: [string], storage_technologies: [string], states: [string]}
  records:
    - text: |
        Wind and solar overtook coal in Texas last year, according to ERCOT.
      data: |
        {"energy_sources": ["Wind", "solar", "coal"], "power_plants": [], "utilities": [], "grid_operators": ["ERCOT"], "storage_technologies": [], "states": ["Texas"]}
    - text: |
        Dinorwig Power Station uses pumped hydro to meet sudden peaks in demand .
      data: |
        {"energy_sources": [], "power_plants": ["Dinorwig Power Station"], "utilities": [], "grid_operators": [], "storage_technologies": ["pumped hydro"], "states": []}
    - text: |
        Prairie Light & Power is testing flywheels and flow batteries in Nebraska.
      data: |
        {"energy_sources": [], "power_plants": [], "utilities": ["Prairie Light & Power"], "grid_operators": [], "storage_technologies": ["flywheels", "flow batteries"], "states": ["Nebraska"]}

- schema: |
    {hand_tools: [string], power_tools: [string], joints: [string], timbers: [string], finishes: [string], furniture: [string], adhesives: [string]}
  records:
    - text: |
        I cut the dovetails for this walnut blanket chest with a tenon saw and a chisel, then wiped on Danish oil.
      data: |
        {"hand_tools": ["tenon saw", "chisel"], "power_tools": [], "joints": ["dovetails"], "timbers": ["walnut"], "finishes": ["Danish oil"], "furniture": ["blanket chest"], "adhesives": []}
    - text: |
        Hide glue can be undone with heat , which is why restorers prefer it to epoxy .
      data: |
        {"hand_tools": [], "power_tools": [], "joints": [], "timbers": [], "finishes": [], "furniture": [], "adhesives": ["Hide glue", "epoxy"]}
    - text: |
        If you can only afford one, get the track saw before the router.
      data: |
        {"hand_tools": [], "power_tools": ["track saw", "router"], "joints": [], "timbers": [], "finishes": [], "furniture": [], "adhesives": []}
