# Model-written and model-labelled.
- schema: |
    {name: string, dogs_allowed: boolean?, campfires_allowed: boolean?, electric_hookup: boolean?, open_all_year: boolean?, pitches: integer?, setting: "coast" | "forest" | "lake" | "mountain" | "farm" | null}
  records:
    - text: |
        Gull Point Camping has forty pitches right behind the dunes, half of them with 16A power. Four-legged friends stay free. Gates open Easter to October.
      data: |
        {"name": "Gull Point Camping", "dogs_allowed": true, "campfires_allowed": null, "electric_hookup": true, "open_all_year": false, "pitches": 40, "setting": "coast"}
    - text: |
        Deep among the pines, Owl Hollow is properly off grid: nowhere to plug in, and a fire pit for every tent. Because of the deer, please leave the dog at home.
      data: |
        {"name": "Owl Hollow", "dogs_allowed": false, "campfires_allowed": true, "electric_hookup": false, "open_all_year": null, "pitches": null, "setting": "forest"}
    - text: |
        Der Campingplatz Erlengrund liegt direkt am Seeufer und hat 365 Tage im Jahr geöffnet. 85 Stellplätze, dazu 6 Hütten. Offenes Feuer ist untersagt.
      data: |
        {"name": "Campingplatz Erlengrund", "dogs_allowed": null, "campfires_allowed": false, "electric_hookup": null, "open_all_year": true, "pitches": 85, "setting": "lake"}
- schema: |
    {make_model: string, year: integer?, gearbox: "manual" | "automatic" | null, fuel: "petrol" | "diesel" | "electric" | "hybrid" | null, mileage: integer?, owners: integer?, accident_free: boolean?, price_negotiable: boolean?}
  records:
    - text: |
        2014 Honda Civic, stick shift, 118k miles, clutch done at 95k. I've had it from new. Never so much as a bump. $7,200 firm.
      data: |
        {"make_model": "Honda Civic", "year": 2014, "gearbox": "manual", "fuel": null, "mileage": 118000, "owners": 1, "accident_free": true, "price_negotiable": false}
    - text: |
        Nissan Leaf, never needs a drop of fuel, charges overnight. MOT to June 2026. Rear end professionally repaired after a shunt. I'm the third keeper. £5,400 or near offer.
      data: |
        {"make_model": "Nissan Leaf", "year": null, "gearbox": null, "fuel": "electric", "mileage": null, "owners": 3, "accident_free": false, "price_negotiable": true}
    - text: |
        Vendo Seat León de 2018, gasóleo, cambio automático, 92.000 km. Neumáticos nuevos y siempre en garaje. 13.500 €.
      data: |
        {"make_model": "Seat León", "year": 2018, "gearbox": "automatic", "fuel": "diesel", "mileage": 92000, "owners": null, "accident_free": null, "price_negotiable": null}
- schema: |
    {name: string, sex: "male" | "female" | null, age_months: integer?, good_with_children: boolean?, good_with_cats: boolean?, house_trained: boolean?, energy: "low" | "high" | null}
  records:
    - text: |
        Meet Juno! At two years old she could run all day and still bring you the ball. Adores toddlers, never has accidents indoors. Sadly she chases anything that meows.
      data: |
        {"name": "Juno", "sex": "female", "age_months": 24, "good_with_children": true, "good_with_cats": false, "house_trained": true, "energy": "high"}
    - text: |
        Walter is an elderly gentleman whose hobbies are the sofa and the other sofa. Adults-only home, please. He hasn't been tested with cats.
      data: |
        {"name": "Walter", "sex": "male", "age_months": null, "good_with_children": false, "good_with_cats": null, "house_trained": null, "energy": "low"}
    - text: |
        Pip, five months, came to us with littermate Dot. Curls up with the foster family's kittens. Still learning that the toilet is outside.
      data: |
        {"name": "Pip", "sex": null, "age_months": 5, "good_with_children": null, "good_with_cats": true, "house_trained": false, "energy": null}
- schema: |
    {gym: string?, monthly_fee: number? (the regular price, after any offer), joining_fee: number?, open_24h: boolean?, contract_required: boolean?, facilities: ["pool" | "sauna" | "classes" | "free_weights" | "childcare"]}
  records:
    - text: |
        IRONYARD. Barbells, dumbbells, chalk. No pool, no nonsense. Your fob works day and night. First month £5, then £29, nothing to pay to join, leave whenever.
      data: |
        {"gym": "IRONYARD", "monthly_fee": 29, "joining_fee": 0, "open_24h": true, "contract_required": false, "facilities": ["free_weights"]}
    - text: |
        Swim in our 25 m lanes while the little ones play in the crèche, then try yoga or spin. Willowbank Club, 6am to 10pm. $84 a month with a twelve-month minimum, plus $50 sign-up.
      data: |
        {"gym": "Willowbank Club", "monthly_fee": 84, "joining_fee": 50, "open_24h": false, "contract_required": true, "facilities": ["pool", "childcare", "classes"]}
    - text: |
        Opening soon above the post office: a friendly neighbourhood gym with a real Finnish sauna. Pop in to ask about founder rates.
      data: |
        {"gym": null, "monthly_fee": null, "joining_fee": null, "open_24h": null, "contract_required": null, "facilities": ["sauna"]}
- schema: |
    {title: string, level: "beginner" | "intermediate" | "advanced" | null, format: "online" | "in_person" | "blended" | null, starts: date?, sessions: integer?, materials_included: boolean?, certificate: boolean?}
  records:
    - text: |
        Throwing Your First Pot. Never touched clay? Perfect. Six Tuesday evenings at our studio from 9 September 2025 (book by 1 September). Clay and glazes are on us.
      data: |
        {"title": "Throwing Your First Pot", "level": "beginner", "format": "in_person", "starts": "2025-09-09", "sessions": 6, "materials_included": true, "certificate": null}
    - text: |
        Compiler Back Ends is for seasoned engineers with years of low-level work. Ten live video classes, join from anywhere. Buy the textbook yourself. We issue no credential.
      data: |
        {"title": "Compiler Back Ends", "level": "advanced", "format": "online", "starts": null, "sessions": 10, "materials_included": false, "certificate": false}
    - text: |
        Food Hygiene at Work: do the theory on your laptop, then come to our kitchen for the practical. You leave with a diploma to hang on the wall.
      data: |
        {"title": "Food Hygiene at Work", "level": null, "format": "blended", "starts": null, "sessions": null, "materials_included": null, "certificate": true}
- schema: |
    {hotel: string, stars: 1-5?, parking: "free" | "paid" | "none" | null, breakfast_included: boolean?, step_free: boolean?, adults_only: boolean?}
  records:
    - text: |
        The Pellam Arms is a three-star coaching inn, rated 4.6 by guests. Wake to a full English at no extra cost and leave the car in our yard for nothing. All rooms are up a steep staircase; there's no lift.
      data: |
        {"hotel": "The Pellam Arms", "stars": 3, "parking": "free", "breakfast_included": true, "step_free": false, "adults_only": null}
    - text: |
        Five-star calm for over-18s. Casa Almira has ramps and lifts to every corner. Valet garage €30 a night; morning buffet €22 per person.
      data: |
        {"hotel": "Casa Almira", "stars": 5, "parking": "paid", "breakfast_included": false, "step_free": true, "adults_only": true}
    - text: |
        Hotel Brisa sits in the pedestrian old town, so we have nowhere for cars. Cots and bunk rooms make it a favourite with young families.
      data: |
        {"hotel": "Hotel Brisa", "stars": null, "parking": "none", "breakfast_included": null, "step_free": null, "adults_only": false}
- schema: |
    {product: string, waterproof: boolean?, power: "rechargeable" | "disposable_batteries" | "mains" | "solar" | null, runtime_hours: number?, connectivity: ["bluetooth" | "wifi" | "nfc" | "aux"], warranty_months: integer?}
  records:
    - text: |
        Drop the Pebble Go in the pool and it keeps playing. Two hours on USB-C gives a full day and night of music. Pair over Bluetooth or use the 3.5 mm jack. Two-year guarantee.
      data: |
        {"product": "Pebble Go", "waterproof": true, "power": "rechargeable", "runtime_hours": 24, "connectivity": ["bluetooth", "aux"], "warranty_months": 24}
    - text: |
        The Hearth Cam Mini plugs into any wall socket and joins your home wireless network in seconds. Indoor use only: keep it away from moisture.
      data: |
        {"product": "Hearth Cam Mini", "waterproof": false, "power": "mains", "runtime_hours": null, "connectivity": ["wifi"], "warranty_months": null}
    - text: |
        No app, no pairing, no fuss. The Trailspark 90 head torch shines for forty hours on three AAAs; just bin them and pop in fresh ones.
      data: |
        {"product": "Trailspark 90", "waterproof": null, "power": "disposable_batteries", "runtime_hours": 40, "connectivity": [], "warranty_months": null}
- schema: |
    {rent: number?, rent_period: "week" | "month" | null, bills_included: boolean?, furnished: boolean?, smoking_allowed: boolean?, housemates: integer?, available_from: date?}
  records:
    - text: |
        Sunny double, bed and wardrobe provided, sharing with two nurses and a teacher. £640 pcm all in, deposit £700. Free from 1 Oct 2025. Strictly no smokers.
      data: |
        {"rent": 640, "rent_period": "month", "bills_included": true, "furnished": true, "smoking_allowed": false, "housemates": 3, "available_from": "2025-10-01"}
    - text: |
        Empty room, bring your own stuff. 210 a week plus your half of power and water. It's just me here. Light up if you like, I do.
      data: |
        {"rent": 210, "rent_period": "week", "bills_included": false, "furnished": false, "smoking_allowed": true, "housemates": 1, "available_from": null}
    - text: |
        Stanza arredata vicino all'università, libera dal 15 gennaio 2026. Spese escluse. Per il prezzo scrivetemi in privato, no agenzie.
      data: |
        {"rent": null, "rent_period": null, "bills_included": false, "furnished": true, "smoking_allowed": null, "housemates": null, "available_from": "2026-01-15"}
- schema: |
    {plant: string, light: "full_sun" | "partial_shade" | "shade" | null, watering: "rarely" | "weekly" | "daily" | null, safe_for_pets: boolean?, frost_hardy: boolean?}
  records:
    - text: |
        The snake plant thrives on neglect: a splash every month or so, and the darkest corner you have. Harmful if chewed by cats or dogs.
      data: |
        {"plant": "snake plant", "light": "shade", "watering": "rarely", "safe_for_pets": false, "frost_hardy": null}
    - text: |
        Give sweet basil your brightest, hottest spot and a drink every morning. One freezing night will finish it, so bring it in by October.
      data: |
        {"plant": "sweet basil", "light": "full_sun", "watering": "daily", "safe_for_pets": null, "frost_hardy": false}
    - text: |
        Coral bells like morning sun and afternoon cover, shrug off minus twenty, and won't hurt a nibbling puppy. Lovely beside hostas.
      data: |
        {"plant": "Coral bells", "light": "partial_shade", "watering": null, "safe_for_pets": true, "frost_hardy": true}
- schema: |
    {item: string, condition: "new" | "like_new" | "used" | "for_parts", price: number? (asking price now; 0 if free), delivery_offered: boolean?, defects: [string], original_box: boolean?}
  records:
    - text: |
        Espresso machine, unwanted gift, still sealed in its carton. £280 in the shops, was asking 200, now 170. Can drop it off locally.
      data: |
        {"item": "Espresso machine", "condition": "new", "price": 170, "delivery_offered": true, "defects": [], "original_box": true}
    - text: |
        Lawnmower, dead. Has a seized engine and a cracked deck but someone might want the wheels. Yours for nothing if you come and get it.
      data: |
        {"item": "Lawnmower", "condition": "for_parts", "price": 0, "delivery_offered": false, "defects": ["seized engine", "cracked deck"], "original_box": null}
    - text: |
        Selling my keyboard after five years of gigs. Plays fine apart from a sticky F key. Packaging is long gone. Make me an offer.
      data: |
        {"item": "keyboard", "condition": "used", "price": null, "delivery_offered": null, "defects": ["sticky F key"], "original_box": false}
- schema: |
    {trail: string, route_type: "loop" | "out_and_back" | "point_to_point" | null, distance_km: number?, duration_minutes: integer?, pushchair_friendly: boolean?, hazards: ["cliffs" | "livestock" | "tides" | "mud" | "traffic"]}
  records:
    - text: |
        The Heron Round circles the reservoir for 4.5 km, ending where it began. Smooth tarmac all the way, ideal with a buggy. Allow an hour and a quarter.
      data: |
        {"trail": "Heron Round", "route_type": "loop", "distance_km": 4.5, "duration_minutes": 75, "pushchair_friendly": true, "hazards": []}
    - text: |
        Smugglers' Way runs eleven kilometres from Porth to Carne; take the bus home. Sheer drops, cows with calves in the top fields, and the cove is cut off at high water. Stiles rule out prams.
      data: |
        {"trail": "Smugglers' Way", "route_type": "point_to_point", "distance_km": 11, "duration_minutes": null, "pushchair_friendly": false, "hazards": ["cliffs", "livestock", "tides"]}
    - text: |
        Follow Miners' Track up to the falls and retrace your steps, about two hours in all. It starts 3 km from the village. Expect to sink ankle-deep after rain.
      data: |
        {"trail": "Miners' Track", "route_type": "out_and_back", "distance_km": null, "duration_minutes": 120, "pushchair_friendly": null, "hazards": ["mud"]}
- schema: |
    {event: string, date: date?, startTime: string? (HH:MM), freeEntry: boolean?, bookingRequired: boolean?, outdoors: boolean?}
  records:
    - text: |
        Lantern Night is back on the village green, Saturday 15 November 2025. Stalls open at five, but the event proper begins at half past six. Costs nothing, just turn up.
      data: |
        {"event": "Lantern Night", "date": "2025-11-15", "startTime": "18:30", "freeEntry": true, "bookingRequired": false, "outdoors": true}
    - text: |
        The Big Quiz, in the library basement, kicks off at 8pm sharp. £3 a head. Teams must register beforehand, no walk-ins.
      data: |
        {"event": "The Big Quiz", "date": null, "startTime": "20:00", "freeEntry": false, "bookingRequired": true, "outdoors": false}
    - text: |
        Save the date! Seed Swap Sunday returns on the first of March 2026. Venue, times and ticket details to follow.
      data: |
        {"event": "Seed Swap Sunday", "date": "2026-03-01", "startTime": null, "freeEntry": null, "bookingRequired": null, "outdoors": null}
- schema: |
    {game: string, min_players: integer?, max_players: integer?, cooperative: boolean?, min_age: integer?, theme: "space" | "fantasy" | "history" | "nature" | null}
  records:
    - text: |
        In Last Airlock you all win or lose together, patching a starship before the oxygen runs out. Play alone or with up to three friends. Twelve and up.
      data: |
        {"game": "Last Airlock", "min_players": 1, "max_players": 4, "cooperative": true, "min_age": 12, "theme": "space"}
    - text: |
        Hedgerow is a duel for exactly two: attract more songbirds and beetles than your rival. Eighty cards, twenty minutes.
      data: |
        {"game": "Hedgerow", "min_players": 2, "max_players": 2, "cooperative": false, "min_age": null, "theme": "nature"}
    - text: |
        Avec Motus Pocus, le nouveau jeu de lettres dès huit ans, les soirées passent vite. De trois à six joueurs, et un seul vainqueur !
      data: |
        {"game": "Motus Pocus", "min_players": 3, "max_players": 6, "cooperative": false, "min_age": 8, "theme": null}
- schema: |
    {product: string, vegan: boolean?, allergens: ["milk" | "egg" | "nuts" | "gluten" | "soy" | "sesame"] (ingredients only, not traces), heat: "mild" | "medium" | "hot" | null, storage: "ambient" | "chilled" | "frozen" | null}
  records:
    - text: |
        Dragon Drizzle will blow your head off: habaneros, tahini and soybean paste, with nothing from an animal. May contain traces of nuts. Happy in the cupboard.
      data: |
        {"product": "Dragon Drizzle", "vegan": true, "allergens": ["sesame", "soy"], "heat": "hot", "storage": "ambient"}
    - text: |
        Our Korma Parcels wrap paneer cheese and cashews in wheat pastry, spiced so gently a toddler wouldn't notice. Keep at -18°C.
      data: |
        {"product": "Korma Parcels", "vegan": false, "allergens": ["milk", "nuts", "gluten"], "heat": "mild", "storage": "frozen"}
    - text: |
        Orchard Chews are made from pressed pears, a spoonful of honey and that's it. Ten to a bag, perfect for lunchboxes.
      data: |
        {"product": "Orchard Chews", "vegan": false, "allergens": [], "heat": null, "storage": null}
- schema: |
    {provider: string?, youngest_age_months: integer?, meals_provided: boolean?, has_vacancies: boolean?, closes_at: string? (24-hour HH:MM), languages: [string]}
  records:
    - text: |
        Little Acorns Nursery takes babies from six months to school age. Our cook serves a hot lunch and tea. Days run in English and Welsh, last pickup at six. Currently full, with a waiting list.
      data: |
        {"provider": "Little Acorns Nursery", "youngest_age_months": 6, "meals_provided": true, "has_vacancies": false, "closes_at": "18:00", "languages": ["English", "Welsh"]}
    - text: |
        Registered childminder with two spaces from January, for ages three and up. Big garden, lots of mud. Please send a packed lunch.
      data: |
        {"provider": null, "youngest_age_months": 36, "meals_provided": false, "has_vacancies": true, "closes_at": null, "languages": []}
- schema: |
    {role: string, hours: "full_time" | "part_time" | "casual" | null, paid: boolean?, experience_needed: boolean?, driving_needed: boolean?, weekend_work: boolean?}
  records:
    - text: |
        Wanted: bakery assistant, Saturdays and Sundays, 12 hours a week at £12.40. Never worked before? We'll teach you everything.
      data: |
        {"role": "bakery assistant", "hours": "part_time", "paid": true, "experience_needed": false, "driving_needed": null, "weekend_work": true}
    - text: |
        Could you be a volunteer driver? Take older neighbours to appointments in your own car, as and when it suits you. Weekdays only.
      data: |
        {"role": "volunteer driver", "hours": "casual", "paid": false, "experience_needed": null, "driving_needed": true, "weekend_work": false}
    - text: |
        Busy salon seeks senior stylist, forty hours a week, good salary. At least five years on the floor. You'll report to the salon manager.
      data: |
        {"role": "senior stylist", "hours": "full_time", "paid": true, "experience_needed": true, "driving_needed": null, "weekend_work": null}
- schema: |
    {bike_type: "road" | "mountain" | "folding" | "cargo" | "kids", electric: boolean?, frame: "steel" | "aluminium" | "carbon" | null, gears: integer?, weight_kg: number?, extras: [string]}
  records:
    - text: |
        Collapses in ten seconds to go under a train seat. Chromoly frame, single speed, powered by nothing but your legs. 11.2 kg. Comes with mudguards and a carry bag.
      data: |
        {"bike_type": "folding", "electric": false, "frame": "steel", "gears": 1, "weight_kg": 11.2, "extras": ["mudguards", "carry bag"]}
    - text: |
        The front box takes two children or 80 kg of shopping, and the motor flattens every hill. Eight-speed hub. Rain cover sold separately.
      data: |
        {"bike_type": "cargo", "electric": true, "frame": null, "gears": 8, "weight_kg": null, "extras": []}
    - text: |
        Rennrad mit Kohlefaserrahmen, nur 7,4 kg, zwei Sommer gefahren und top gepflegt. Flaschenhalter und Tacho gebe ich gratis dazu.
      data: |
        {"bike_type": "road", "electric": null, "frame": "carbon", "gears": null, "weight_kg": 7.4, "extras": ["Flaschenhalter", "Tacho"]}
- schema: |
    {museum: string, closed_on: ["monday" | "tuesday" | "wednesday" | "thursday" | "friday" | "saturday" | "sunday"], adult_price: number?, photography_allowed: boolean?, has_cafe: boolean?}
  records:
    - text: |
        The Museum of Rope and Sail welcomes you Wednesday to Sunday. Children £3, seniors £6, everyone else £8.50. Snap away, and finish with a scone in our tearoom.
      data: |
        {"museum": "Museum of Rope and Sail", "closed_on": ["monday", "tuesday"], "adult_price": 8.5, "photography_allowed": true, "has_cafe": true}
    - text: |
        Tolliver House is open seven days a week and never charges admission. Cameras and phones must stay in the lockers.
      data: |
        {"museum": "Tolliver House", "closed_on": [], "adult_price": 0, "photography_allowed": false, "has_cafe": null}
    - text: |
        Two hundred ticking exhibits fill the Clockwork Rooms, open daily except Sundays. We serve no food or drink, but the pub opposite does.
      data: |
        {"museum": "Clockwork Rooms", "closed_on": ["sunday"], "adult_price": null, "photography_allowed": null, "has_cafe": false}
- schema: |
    {space: string?, access: "24_7" | "office_hours" | null, day_pass_price: number?, amenities: ["meeting_rooms" | "showers" | "bike_storage" | "printing" | "kitchen"], quiet: boolean?}
  records:
    - text: |
        The Loft Works: a desk for €18 a day or €240 a month. Lock your cycle in the basement, wash off the ride, then settle into library hush. Staffed and open nine to five only.
      data: |
        {"space": "The Loft Works", "access": "office_hours", "day_pass_price": 18, "amenities": ["bike_storage", "showers"], "quiet": true}
    - text: |
        Loud, sociable studio with the radio always on. Members get a key and come and go at any hour, any day. Cook your own lunch here. No printer yet.
      data: |
        {"space": null, "access": "24_7", "day_pass_price": null, "amenities": ["kitchen"], "quiet": false}
- schema: |
    {venue: string, max_seated_guests: integer?, own_caterer_allowed: boolean?, rooms_on_site: boolean?, wheelchair_access: boolean?, fireworks_allowed: boolean?, music_ends: string? (24-hour HH:MM)}
  records:
    - text: |
        Built in 1740 and restored by the Ashby family, Thornfield Tithe Barn sits at the end of a mile of lime trees. It holds a hundred and twenty for dinner, or 180 standing for the evening. All food comes from our own kitchen, and we can't make exceptions. The band can play until half past eleven, with the bar closing at midnight. With horses in the next field, we ask you to leave the rockets at home. There is nowhere to sleep on the estate, but the Plough Inn, five minutes away, has fourteen bedrooms.
      data: |
        {"venue": "Thornfield Tithe Barn", "max_seated_guests": 120, "own_caterer_allowed": false, "rooms_on_site": false, "wheelchair_access": null, "fireworks_allowed": false, "music_ends": "23:30"}
    - text: |
        A Quinta do Vale Sereno fica a vinte minutos de Braga, entre vinhas e um pequeno lago. Todo o espaço é térreo, com rampas e casas de banho adaptadas a cadeiras de rodas. Pode escolher um dos nossos menus ou trazer a empresa de catering que preferir, sem custos adicionais. No fim da festa ninguém precisa de conduzir: temos doze quartos na casa principal e uma suíte para os noivos. Estacionamento para oitenta carros. Marque já a sua visita.
      data: |
        {"venue": "Quinta do Vale Sereno", "max_seated_guests": null, "own_caterer_allowed": true, "rooms_on_site": true, "wheelchair_access": true, "fireworks_allowed": null, "music_ends": null}
