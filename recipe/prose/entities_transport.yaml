- schema: |
    {airlines: [string], airports: [string], aircraft_types: [string], manufacturers: [string], cities: [string], investigators: [string] (bodies that look into accidents), engines: [string], people: [string]}
  records:
    - text: |
        An Icelandair Boeing 757 bound for Denver turned back to Keflavík International Airport on Monday.
      data: |
        {"airlines": ["Icelandair"], "airports": ["Keflavík International Airport"], "aircraft_types": ["Boeing 757"], "manufacturers": [], "cities": ["Denver"], "investigators": [], "engines": [], "people": []}
    - text: |
        The Airbus A350 is offered only with the Trent XWB , built by Rolls-Royce in Derby .
      data: |
        {"airlines": [], "airports": [], "aircraft_types": ["Airbus A350"], "manufacturers": ["Rolls-Royce"], "cities": ["Derby"], "investigators": [], "engines": ["Trent XWB"], "people": []}
    - text: |
        Captain Rhona Meikle told the Air Accidents Investigation Branch that no warning had sounded.
      data: |
        {"airlines": [], "airports": [], "aircraft_types": [], "manufacturers": [], "cities": [], "investigators": ["Air Accidents Investigation Branch"], "engines": [], "people": ["Rhona Meikle"]}

- schema: |
    {station: [string], railway_line: [string], train_operator: [string], locomotive: [string], tunnel: [string], bridge: [string], engineer: [string], ticket_type: [string]}
  records:
    - text: |
        The Settle–Carlisle line crosses Ribblehead Viaduct and then enters Blea Moor Tunnel.
      data: |
        {"station": [], "railway_line": ["Settle–Carlisle line"], "train_operator": [], "locomotive": [], "tunnel": ["Blea Moor Tunnel"], "bridge": ["Ribblehead Viaduct"], "engineer": [], "ticket_type": []}
    - text: |
        Is an off-peak return valid on LNER from King's Cross if I break the journey at Peterborough?
      data: |
        {"station": ["King's Cross", "Peterborough"], "railway_line": [], "train_operator": ["LNER"], "locomotive": [], "tunnel": [], "bridge": [], "engineer": [], "ticket_type": ["off-peak return"]}
    - text: |
        Nigel Gresley designed both Mallard and Flying Scotsman .
      data: |
        {"station": [], "railway_line": [], "train_operator": [], "locomotive": ["Mallard", "Flying Scotsman"], "tunnel": [], "bridge": [], "engineer": ["Nigel Gresley"], "ticket_type": []}

- schema: |
    {car_models: [string], parts: [string], faults: [string], tools: [string], fluids: [string], garages: [string], fuel_types: [string]}
  records:
    - text: |
        My Honda Jazz has a misfire and a rough idle. Dobson Autos changed the spark plugs and an ignition coil, no joy.
      data: |
        {"car_models": ["Honda Jazz"], "parts": ["spark plugs", "ignition coil"], "faults": ["misfire", "rough idle"], "tools": [], "fluids": [], "garages": ["Dobson Autos"], "fuel_types": []}
    - text: |
        Loosen the sump plug with a socket wrench and let the engine oil drain .
      data: |
        {"car_models": [], "parts": ["sump plug"], "faults": [], "tools": ["socket wrench"], "fluids": ["engine oil"], "garages": [], "fuel_types": []}
    - text: |
        The Skoda Octavia still comes in petrol and diesel, unlike the Nissan Leaf.
      data: |
        {"car_models": ["Skoda Octavia", "Nissan Leaf"], "parts": [], "faults": [], "tools": [], "fluids": [], "garages": [], "fuel_types": ["petrol", "diesel"]}

- schema: |
    {vessels: [string], vessel_types: [string], ports: [string], shipping_lines: [string], cargoes: [string], waterways: [string], shipyards: [string], flag_states: [string]}
  records:
    - text: |
        The Liberia-flagged bulk carrier Ocean Larkspur, laden with soybeans, ran aground in the Paraná River.
      data: |
        {"vessels": ["Ocean Larkspur"], "vessel_types": ["bulk carrier"], "ports": [], "shipping_lines": [], "cargoes": ["soybeans"], "waterways": ["Paraná River"], "shipyards": [], "flag_states": ["Liberia"]}
    - text: |
        Maersk and Hapag-Lloyd are avoiding the Suez Canal , adding ten days to sailings for Rotterdam .
      data: |
        {"vessels": [], "vessel_types": [], "ports": ["Rotterdam"], "shipping_lines": ["Maersk", "Hapag-Lloyd"], "cargoes": [], "waterways": ["Suez Canal"], "shipyards": [], "flag_states": []}
    - text: |
        Harland & Wolff built the Olympic and the Britannic.
      data: |
        {"vessels": ["Olympic", "Britannic"], "vessel_types": [], "ports": [], "shipping_lines": [], "cargoes": [], "waterways": [], "shipyards": ["Harland & Wolff"], "flag_states": []}

- schema: |
    {highways: [string], junctions: [string], vehicle_types: [string], bus_routes: [string], neighbourhoods: [string], transit_agencies: [string]}
  records:
    - text: |
        A lorry and a motorcycle collided on the M6 near junction 15.
      data: |
        {"highways": ["M6"], "junctions": ["junction 15"], "vehicle_types": ["lorry", "motorcycle"], "bus_routes": [], "neighbourhoods": [], "transit_agencies": []}
    - text: |
        TriMet will divert Line 14 and Line 75 while the work goes on .
      data: |
        {"highways": [], "junctions": [], "vehicle_types": [], "bus_routes": ["Line 14", "Line 75"], "neighbourhoods": [], "transit_agencies": ["TriMet"]}
    - text: |
        Expect delays in both directions until at least seven this evening.
      data: |
        {"highways": [], "junctions": [], "vehicle_types": [], "bus_routes": [], "neighbourhoods": [], "transit_agencies": []}
