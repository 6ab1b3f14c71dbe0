- schema: >-
    {road: string, date: date?, vehicles: [string] (those in the collision), killed: integer?,
    injured: integer?, alcohol_involved: boolean?, road_reopened: boolean?}
  records:
    - text: >-
        A motorcyclist died and three people were hurt when a Honda CB500, a Ford Transit and a
        school minibus collided on the A47 near Thorney on 14 October 2024. A passing lorry driver
        called for help. All those driving tested negative for drink. Traffic was sent along the
        B1040 until the road was cleared at 4pm.
      data: >-
        {"road": "A47", "date": "2024-10-14", "vehicles": ["Honda CB500", "Ford Transit", "school
        minibus"], "killed": 1, "injured": 3, "alcohol_involved": false, "road_reopened": true}
    - text: >-
        Route 9 remains shut this morning after a cement truck overturned at the Millbrook exit,
        spilling nine tons of its load. The driver, 58, climbed out without a scratch and nobody
        else was involved. Two cranes are on their way. Troopers have not said what caused it. A
        crash at the same spot killed two in 2019.
      data: >-
        {"road": "Route 9", "date": null, "vehicles": ["cement truck"], "killed": 0, "injured": 0,
        "alcohol_involved": null, "road_reopened": false}
    - text: >-
        Cinco personas resultaron heridas, dos de ellas graves, al chocar un turismo y una furgoneta
        en la N-232 el 6 de julio de 2025. No hubo fallecidos. Uno de los conductores triplicaba la
        tasa de alcohol permitida. Acudieron tres ambulancias y un helicóptero, y la circulación
        quedó restablecida dos horas después.
      data: >-
        {"road": "N-232", "date": "2025-07-06", "vehicles": ["turismo", "furgoneta"], "killed": 0,
        "injured": 5, "alcohol_involved": true, "road_reopened": true}

- schema: >-
    {address: string?, building_type: "home" | "commercial" | "industrial" | "farm" | "school",
    call_time: string? (24-hour HH:MM), firefighters: integer?, cause: string? (null while
    undetermined), people_rescued: integer?, smoke_alarm_worked: boolean?, damage_estimate: number?}
  records:
    - text: >-
        Crews were called at 11:42 p.m. to a duplex at 1180 West Pruitt Avenue and had the flames
        out by 12:25. Twenty-four firefighters responded. They carried two children from a bedroom;
        three adults had got out on their own. The detector had no battery. Investigators traced the
        fire to an unattended candle and put the loss at $140,000.
      data: >-
        {"address": "1180 West Pruitt Avenue", "building_type": "home", "call_time": "23:42",
        "firefighters": 24, "cause": "an unattended candle", "people_rescued": 2,
        "smoke_alarm_worked": false, "damage_estimate": 140000}
    - text: >-
        Six engines spent the night at a burning barn outside Much Hadley, after a neighbour dialled
        999 at a quarter past nine in the evening. Some 200 tonnes of straw were lost, but forty
        calves were led to safety and no one was inside. Villagers suspect fireworks; the brigade
        says it is too early to tell.
      data: >-
        {"address": null, "building_type": "farm", "call_time": "21:15", "firefighters": null,
        "cause": null, "people_rescued": 0, "smoke_alarm_worked": null, "damage_estimate": null}

- schema: >-
    {aircraft: {type: string, registration: string?, operator: string?}, origin: string?,
    destination: string? (as planned), landed_at: string?, people_on_board: integer?, phase: "taxi"
    | "take-off" | "climb" | "cruise" | "approach" | "landing", problem: string}
  records:
    - text: >-
        A Skylark Airways Embraer 190, G-SKLB, bound for Milan from Bristol with 94 passengers and
        five crew, was level at 37,000 ft when the pilots noticed smoke in the cockpit. They
        diverted to Lyon and touched down normally 19 minutes later. A replacement Airbus A319 took
        the passengers on.
      data: >-
        {"aircraft": {"type": "Embraer 190", "registration": "G-SKLB", "operator": "Skylark
        Airways"}, "origin": "Bristol", "destination": "Milan", "landed_at": "Lyon",
        "people_on_board": 99, "phase": "cruise", "problem": "smoke in the cockpit"}
    - text: >-
        The student was alone in the Cessna 152, on her third solo. On touching down at Fenland
        Airfield, her intended stop, the aeroplane bounced twice and suffered a nose gear collapse.
        She was unhurt. She had 31 hours' experience, and her instructor, watching from the
        clubhouse, reported a 12-knot crosswind.
      data: >-
        {"aircraft": {"type": "Cessna 152", "registration": null, "operator": null}, "origin": null,
        "destination": "Fenland Airfield", "landed_at": "Fenland Airfield", "people_on_board": 1,
        "phase": "landing", "problem": "nose gear collapse"}

- schema: >-
    {injured_person: string?, job_title: string?, injury: string?, equipment: string?, days_lost:
    integer?, wearing_ppe: boolean?, witnesses: [string], corrective_actions: [string]}
  records:
    - text: >-
        At 14:10 on Line 2, packer Dariusz Mroz reached into the carton sealer to clear a jam and
        received a deep cut to the left thumb. His gloves were in his pocket. Amy Tran saw it
        happen; supervisor Neil Cobb arrived afterwards. Mroz, who has twelve years of service, was
        off for ten days. Actions: fit an interlocked guard; retrain night staff.
      data: >-
        {"injured_person": "Dariusz Mroz", "job_title": "packer", "injury": "deep cut to the left
        thumb", "equipment": "carton sealer", "days_lost": 10, "wearing_ppe": false, "witnesses":
        ["Amy Tran"], "corrective_actions": ["fit an interlocked guard", "retrain night staff"]}
    - text: >-
        Near miss, reported by storeman Kofi Addo. Overnight, with the building empty, a pallet slid
        off the top of the drive-in racking and burst in aisle 7. Nobody saw it and nobody was
        harmed. About £600 of stock was ruined. No measures have been decided; the safety committee
        will discuss it in three days.
      data: >-
        {"injured_person": null, "job_title": null, "injury": null, "equipment": "drive-in racking",
        "days_lost": null, "wearing_ppe": null, "witnesses": [], "corrective_actions": []}

- schema: >-
    {magnitude: number (latest estimate), depth_km: number?, nearest_town: string?, date: date?,
    deaths: integer?, tsunami_warning: boolean?, felt_in: [string]}
  records:
    - text: >-
        An earthquake first put at 6.8, and later downgraded to 6.5, struck 45 km off Puerto Salinas
        on 19 April 2023, at a depth of 22 km. Buildings swayed in Arequipa and Tacna. The toll has
        risen from four to eleven dead, with 130 hurt. Officials ruled out a tsunami and issued no
        alert. A 5.1 aftershock followed.
      data: >-
        {"magnitude": 6.5, "depth_km": 22, "nearest_town": "Puerto Salinas", "date": "2023-04-19",
        "deaths": 11, "tsunami_warning": false, "felt_in": ["Arequipa", "Tacna"]}
    - text: >-
        Una scossa di magnitudo 3,9 è stata registrata alle 4:12 del 2 febbraio 2024, con epicentro
        a tre chilometri da Borgo Vallese e a nove chilometri di profondità. È stata avvertita anche
        a Perugia e Terni, ma non a Roma. Non ci sono vittime né danni. Le scuole restano chiuse per
        precauzione.
      data: >-
        {"magnitude": 3.9, "depth_km": 9, "nearest_town": "Borgo Vallese", "date": "2024-02-02",
        "deaths": 0, "tsunami_warning": null, "felt_in": ["Perugia", "Terni"]}

- schema: >-
    {utility: "electricity" | "water" | "gas" | "internet", provider: string?, customers_affected:
    integer? (at the peak), areas: [string], cause: string?, fully_restored: boolean,
    duration_hours: number?}
  records:
    - text: >-
        The lights went out for 23,000 homes in Eastfield, Norbury and Cole Green when a crane
        struck an overhead line. Midvale Networks had all but 900 back within two hours, and the
        last were reconnected six and a half hours after the fault. Westfield, on a separate
        circuit, was unaffected.
      data: >-
        {"utility": "electricity", "provider": "Midvale Networks", "customers_affected": 23000,
        "areas": ["Eastfield", "Norbury", "Cole Green"], "cause": "a crane struck an overhead line",
        "fully_restored": true, "duration_hours": 6.5}
    - text: >-
        Taps are still dry in Upper Brayton this evening, and engineers admit that they have not
        found out why. Bottles are being handed out at the leisure centre in Denholm, twelve litres
        to a household. Three Rivers Supply, which serves 1.4 million people, hopes to have pressure
        back within 24 hours.
      data: >-
        {"utility": "water", "provider": "Three Rivers Supply", "customers_affected": null, "areas":
        ["Upper Brayton"], "cause": null, "fully_restored": false, "duration_hours": null}

- schema: >-
    {vessel_name: string?, vessel_type: string, position: string?, aboard: integer?, rescued:
    integer?, missing: integer?, responders: [string], vessel_lost: boolean?}
  records:
    - text: >-
        The trawler Girl Rhona went down 18 miles west of Barra Head shortly after sending a mayday.
        Four of her six crew were winched from a raft by Rescue 948, and the Castlebay lifeboat
        picked up a fifth. The search goes on for the skipper. Her owner, Minch Fishing Ltd, said
        that she was surveyed in May.
      data: >-
        {"vessel_name": "Girl Rhona", "vessel_type": "trawler", "position": "18 miles west of Barra
        Head", "aboard": 6, "rescued": 5, "missing": 1, "responders": ["Rescue 948", "Castlebay
        lifeboat"], "vessel_lost": true}
    - text: >-
        A couple and their two children were brought ashore cold but well after their sailing yacht
        lost its mast. The pilot boat Vigilant reached them in twenty minutes, took everyone off and
        then towed the 32-foot craft into harbour, where it awaits repair. The family had set out
        from Falmouth on Sunday.
      data: >-
        {"vessel_name": null, "vessel_type": "sailing yacht", "position": null, "aboard": 4,
        "rescued": 4, "missing": 0, "responders": ["Vigilant"], "vessel_lost": false}

- schema: >-
    {fire_name: string?, burned_area: number?, area_unit: "acres" | "hectares" | null,
    containment_percent: number?, structures_destroyed: integer?, evacuation_orders: [string]
    (mandatory and still in force), started: date?}
  records:
    - text: >-
        The Sawtooth Fire grew overnight from 8,200 to 12,650 acres and is 15% contained, Cal Ridge
        officials said on August 12, 2024, three days after it began. It has leveled 31 buildings,
        damaged seven and threatens 900. Residents of Pine Flat and Dutch Gulch must leave. Oak Run
        is under a voluntary warning, and the order for Millville was lifted.
      data: >-
        {"fire_name": "Sawtooth Fire", "burned_area": 12650, "area_unit": "acres",
        "containment_percent": 15, "structures_destroyed": 31, "evacuation_orders": ["Pine Flat",
        "Dutch Gulch"], "started": "2024-08-09"}
    - text: >-
        O incêndio que deflagrou a 21 de julho de 2023 na serra do Carvalhal já consumiu cerca de
        1.800 hectares de pinhal. Nenhuma casa ou outro edifício ardeu, e os moradores de Vale
        Fundo, retirados durante a noite, já puderam regressar. No terreno continuam 420 bombeiros,
        apoiados por seis meios aéreos.
      data: >-
        {"fire_name": null, "burned_area": 1800, "area_unit": "hectares", "containment_percent":
        null, "structures_destroyed": 0, "evacuation_orders": [], "started": "2023-07-21"}

- schema: >-
    {substance: string?, litres_released: number?, responsible_party: string?, waterway: string?,
    wildlife_harmed: [string], contained: boolean?, drinking_water_safe: boolean?}
  records:
    - text: >-
        About 4,500 litres of red diesel escaped from a 20,000-litre tank at Harker Aggregates Ltd
        and ran into Cray Brook. Booms laid by contractor SpillTech have stopped it spreading, and
        3,000 litres have been recovered. Oiled swans and moorhens are being cleaned; the otters
        appear untouched. Tap water is not affected.
      data: >-
        {"substance": "red diesel", "litres_released": 4500, "responsible_party": "Harker Aggregates
        Ltd", "waterway": "Cray Brook", "wildlife_harmed": ["swans", "moorhens"], "contained": true,
        "drinking_water_safe": true}
    - text: >-
        Something has turned two miles of the Little Elk River bright orange, and the stain is still
        moving downstream. Samples have gone to a state lab. Dunmore Plating, the nearest factory,
        denies any leak and no source has been identified. No dead fish have been seen. Households
        with wells are told not to drink from them.
      data: >-
        {"substance": null, "litres_released": null, "responsible_party": null, "waterway": "Little
        Elk River", "wildlife_harmed": [], "contained": false, "drinking_water_safe": false}

- schema: >-
    {offence: "burglary" | "robbery" | "vehicle theft" | "fraud" | "vandalism", location: string?,
    stolen: [{item: string, value: number?}], number_of_suspects: integer?, weapon: string?,
    arrest_made: boolean?, crime_reference: string?}
  records:
    - text: >-
        Thieves forced a back window in Linden Avenue while the owners were on holiday, and took a
        laptop worth £900, a gold locket and a violin valued at £4,500. A television was moved but
        left behind. The window will cost £300 to mend. No one saw them and no one has been
        detained. Quote 24/77310 if you can help.
      data: >-
        {"offence": "burglary", "location": "Linden Avenue", "stolen": [{"item": "laptop", "value":
        900}, {"item": "gold locket", "value": null}, {"item": "violin", "value": 4500}],
        "number_of_suspects": null, "weapon": null, "arrest_made": false, "crime_reference":
        "24/77310"}
    - text: >-
        A pair of masked men threatened a clerk with a crowbar at the Gas-N-Go on Fifth Street and
        demanded the $600 in the till, but fled empty-handed when she hit the alarm. A third man was
        waiting at the wheel of a gray sedan. Deputies stopped it a mile away and booked all of
        them.
      data: >-
        {"offence": "robbery", "location": "Gas-N-Go on Fifth Street", "stolen": [],
        "number_of_suspects": 3, "weapon": "crowbar", "arrest_made": true, "crime_reference": null}

- schema: >-
    {storm: string?, category: (1-5)? (at landfall), landfall: string?, wind_kmh: integer?
    (sustained, at landfall), rainfall_mm: number? (highest measured), displaced: integer?,
    emergency_declared: boolean?}
  records:
    - text: >-
        Cyclone Verity, a category 5 system at sea, had weakened to category 3 when it crossed the
        coast at Port Denham with sustained winds of 150 km/h and gusts to 205. Mount Ash recorded
        412 mm of rain and the port 260 mm. Some 7,500 people are in shelters, and the premier has
        proclaimed a state of emergency.
      data: >-
        {"storm": "Cyclone Verity", "category": 3, "landfall": "Port Denham", "wind_kmh": 150,
        "rainfall_mm": 412, "displaced": 7500, "emergency_declared": true}
    - text: >-
        A slow-moving thunderstorm dropped 96 mm on Kirkby Dale in three hours, twice the 45 mm that
        had been forecast. Eighty residents spent the night in the school gym after the beck burst
        its banks and flooded 34 cottages. The council decided against declaring an emergency,
        saying that its own crews could cope.
      data: >-
        {"storm": null, "category": null, "landfall": null, "wind_kmh": null, "rainfall_mm": 96,
        "displaced": 80, "emergency_declared": false}

- schema: >-
    {train_type: "passenger" | "freight" | "tram" | "engineering", location: string,
    derailed_vehicles: integer?, speed: string? (actual), speed_limit: string?, immediate_cause:
    string?, contributing_factors: [string], recommendations: integer?}
  records:
    - text: >-
        Seven of the 22 wagons of a loaded stone train left the rails at Hexley Junction while
        travelling at 38 mph, where 25 mph is permitted. The investigation found that the immediate
        cause was a broken rail. Missed inspections and poor drainage played a part; driver fatigue
        did not. The report makes four recommendations and two learning points.
      data: >-
        {"train_type": "freight", "location": "Hexley Junction", "derailed_vehicles": 7, "speed":
        "38 mph", "speed_limit": "25 mph", "immediate_cause": "a broken rail",
        "contributing_factors": ["Missed inspections", "poor drainage"], "recommendations": 4}
    - text: >-
        Eine Straßenbahn der Linie 4 ist am Montagmorgen am Lindenplatz mit etwa 20 km/h gegen einen
        Prellbock gefahren. Alle Wagen blieben im Gleis. Von den 35 Fahrgästen wurden drei leicht
        verletzt. Warum die Bahn nicht rechtzeitig hielt, ist noch unklar; ein Gutachter soll nun
        die Bremsen untersuchen.
      data: >-
        {"train_type": "tram", "location": "Lindenplatz", "derailed_vehicles": 0, "speed": "etwa 20
        km/h", "speed_limit": null, "immediate_cause": null, "contributing_factors": [],
        "recommendations": null}

- schema: >-
    {team: string, activity: "walking" | "climbing" | "skiing" | "caving" | "cycling", place:
    string, casualties: [{age: integer?, injury: string?}], helicopter_used: boolean?, rescuers:
    integer?, hours: number?}
  records:
    - text: >-
        Callout 61. Langstrath Mountain Rescue went to Raven Gully, where a 34-year-old had fallen
        while leading the second pitch and had a broken ankle. His rope partner, 29, had mild
        hypothermia. A helicopter was requested but turned back in cloud, so eighteen of us carried
        them down. Five and a half hours.
      data: >-
        {"team": "Langstrath Mountain Rescue", "activity": "climbing", "place": "Raven Gully",
        "casualties": [{"age": 34, "injury": "broken ankle"}, {"age": 29, "injury": "mild
        hypothermia"}], "helicopter_used": false, "rescuers": 18, "hours": 5.5}
    - text: >-
        An avalanche caught a lone skier below the Col des Aiguilles on Saturday. A witness raised
        the alarm, and Val Sorin Piste Patrol dug her out from under a metre of snow within twelve
        minutes. She was flown to hospital by helicopter with a dislocated shoulder. The risk that
        day was rated 4 out of 5.
      data: >-
        {"team": "Val Sorin Piste Patrol", "activity": "skiing", "place": "Col des Aiguilles",
        "casualties": [{"age": null, "injury": "dislocated shoulder"}], "helicopter_used": true,
        "rescuers": null, "hours": null}

- schema: >-
    {service: string, date: date?, minutes_down: integer?, root_cause: string?, data_lost: boolean?,
    timeline: [{time: string, event: "began" | "detected" | "mitigated" | "resolved"}], summary:
    string (one sentence)}
  records:
    - text: >-
        On 11 March 2025 card payments through TillPoint started failing at 09:05. Monitoring
        alerted us at 09:17. We first suspected our bank, but the fault was an expired certificate.
        Everything was back to normal at 10:20, after 75 minutes. Every stored transaction is
        intact. This report was published on 14 March.
      data: >-
        {"service": "TillPoint", "date": "2025-03-11", "minutes_down": 75, "root_cause": "an expired
        certificate", "data_lost": false, "timeline": [{"time": "09:05", "event": "began"}, {"time":
        "09:17", "event": "detected"}, {"time": "10:20", "event": "resolved"}], "summary": "An
        expired certificate stopped TillPoint's card payments for 75 minutes."}
    - text: >-
        Students were locked out of the exam portal ClassGate for three hours yesterday, and about
        200 essays saved that morning cannot be recovered. The university says it does not yet know
        what went wrong, and has dismissed talk of an attack as guesswork. Deadlines have been moved
        to 17:00 on Friday.
      data: >-
        {"service": "ClassGate", "date": null, "minutes_down": 180, "root_cause": null, "data_lost":
        true, "timeline": [], "summary": "The ClassGate exam portal was down for three hours, and
        about 200 essays were lost."}

- schema: >-
    {drug_intended: string, drug_given: string?, dose_intended_mg: number?, dose_given_mg: number?,
    reached_patient: boolean, harm: "none" | "mild" | "severe" | "death", noticed_by: string?
    (role), family_told: boolean?}
  records:
    - text: >-
        Ward 6, night shift. The patient in bed 12 was prescribed 2.5 mg of bisoprolol but was given
        10 mg, as two strengths were stored together. The pharmacist spotted it on the morning round
        and told the registrar. The patient felt dizzy for an hour and needed no treatment. Her son
        was telephoned and given an apology.
      data: >-
        {"drug_intended": "bisoprolol", "drug_given": "bisoprolol", "dose_intended_mg": 2.5,
        "dose_given_mg": 10, "reached_patient": true, "harm": "mild", "noticed_by": "pharmacist",
        "family_told": true}
    - text: >-
        A box of hydralazine was picked in place of the hydroxyzine 25 mg on the chart. A student
        nurse caught the mistake during the bedside check, before anything had been swallowed, and
        the dose was held. The charge nurse returned the box and has asked for the two to be shelved
        apart.
      data: >-
        {"drug_intended": "hydroxyzine", "drug_given": null, "dose_intended_mg": 25,
        "dose_given_mg": null, "reached_patient": false, "harm": "none", "noticed_by": "student
        nurse", "family_told": null}

- schema: >-
    {animal: string, victim_age: integer?, place: string?, injuries: [string], hospitalised:
    boolean?, animal_outcome: "captured" | "destroyed" | "at large" | null, advice: [string]}
  records:
    - text: >-
        A 63-year-old walker is spending a second night in hospital with broken ribs and a punctured
        lung after a bull elk charged her at Miller's Meadow. Her husband, 67, was unhurt. Rangers
        have not managed to find the animal. They ask visitors to stay 25 yards away and keep dogs
        leashed.
      data: >-
        {"animal": "bull elk", "victim_age": 63, "place": "Miller's Meadow", "injuries": ["broken
        ribs", "punctured lung"], "hospitalised": true, "animal_outcome": "at large", "advice":
        ["stay 25 yards away", "keep dogs leashed"]}
    - text: >-
        A postman escaped with a bruised wrist when a runaway emu knocked him off his bicycle on
        Tuesday. He refused an ambulance and finished his round. The nine-year-old bird, named
        Kevin, was lured into a horsebox with grapes two hours later and is now back with its owner,
        who has bought a taller gate.
      data: >-
        {"animal": "emu", "victim_age": null, "place": null, "injuries": ["bruised wrist"],
        "hospitalised": false, "animal_outcome": "captured", "advice": []}

- schema: >-
    {structure: string, year_built: integer?, collapsed_on: date?, toll: {dead: integer?, injured:
    integer?, missing: integer?} (latest figures), owner: string?, earlier_warnings: boolean?,
    investigating_body: string?}
  records:
    - text: >-
        Two more bodies were recovered on 9 May 2022 from the Belvedere Parking Garage, bringing the
        dead to six, four days after it gave way. Fourteen people were hurt and one is unaccounted
        for. Engineers had twice told its owner, Parkrite Holdings, that the 1972 structure was
        corroding. The State Building Commission has opened an inquiry.
      data: >-
        {"structure": "Belvedere Parking Garage", "year_built": 1972, "collapsed_on": "2022-05-05",
        "toll": {"dead": 6, "injured": 14, "missing": 1}, "owner": "Parkrite Holdings",
        "earlier_warnings": true, "investigating_body": "State Building Commission"}
    - text: >-
        La passerelle des Tanneurs s'est effondrée le 17 janvier 2024 vers trois heures du matin,
        alors que personne ne s'y trouvait. On ne compte ni mort, ni blessé, ni disparu. Rénové en
        2009 par l'entreprise Batirex, l'ouvrage n'avait jamais fait l'objet de la moindre alerte,
        assure la maire, Claire Besson.
      data: >-
        {"structure": "passerelle des Tanneurs", "year_built": null, "collapsed_on": "2024-01-17",
        "toll": {"dead": 0, "injured": 0, "missing": 0}, "owner": null, "earlier_warnings": false,
        "investigating_body": null}

- schema: >-
    {venue: string, trigger: string, evacuated: integer?, false_alarm: boolean?, treated_at_scene:
    integer?, taken_to_hospital: integer?, agencies: [string]}
  records:
    - text: >-
        Around 350 swimmers and staff were cleared from Oakdene Leisure Centre after a chlorine leak
        in the plant room. Of 21 people who felt unwell, five went to hospital and the other sixteen
        were looked after in the car park. Westshire Fire and Rescue and the Coastal Ambulance
        Service attended. Operator ActiveLife apologised.
      data: >-
        {"venue": "Oakdene Leisure Centre", "trigger": "a chlorine leak", "evacuated": 350,
        "false_alarm": false, "treated_at_scene": 16, "taken_to_hospital": 5, "agencies":
        ["Westshire Fire and Rescue", "Coastal Ambulance Service"]}
    - text: >-
        A ticking suitcase emptied Garrick Street Station for ninety minutes in Thursday's rush
        hour. When the Metro Police Bomb Squad opened it, they found a music teacher's metronome.
        Nobody needed medical attention, though 42 trains were cancelled. The station handles 60,000
        travellers a day, and the case has been returned to its owner.
      data: >-
        {"venue": "Garrick Street Station", "trigger": "A ticking suitcase", "evacuated": null,
        "false_alarm": true, "treated_at_scene": 0, "taken_to_hospital": 0, "agencies": ["Metro
        Police Bomb Squad"]}

- schema: >-
    {river: string, crest_m: number? (observed in this flood), record_broken: boolean?,
    homes_flooded: integer?, closed_roads: [string], shelters: [string], water_level: "rising" |
    "falling" | "steady"}
  records:
    - text: >-
        The River Teal topped out at 5.84 metres at dawn, short of both the 6.1 forecast and the
        all-time mark of 6.32 set in 2007, and is now dropping. Water got into 173 houses and 40
        shops. Bridge Street and the A438 are impassable, but Quay Road has reopened. Beds are
        available at St Mary's Hall.
      data: >-
        {"river": "River Teal", "crest_m": 5.84, "record_broken": false, "homes_flooded": 173,
        "closed_roads": ["Bridge Street", "A438"], "shelters": ["St Mary's Hall"], "water_level":
        "falling"}
    - text: >-
        Already higher than ever measured, the Marra is still climbing by ten centimetres an hour
        and is not expected to peak, at perhaps 9.5 m, until Sunday. Up to 600 homes could be at
        risk; nobody has yet been able to count those under water. All roads remain open for now,
        and residents should go to Hillcrest High School or the Showground Pavilion.
      data: >-
        {"river": "Marra", "crest_m": null, "record_broken": true, "homes_flooded": null,
        "closed_roads": [], "shelters": ["Hillcrest High School", "Showground Pavilion"],
        "water_level": "rising"}
