# Model-written and model-labelled.
- schema: |
    {product: string?, stars: 1-5?, battery: "positive" | "negative" | null, sound: "positive" | "negative" | null, comfort: "positive" | "negative" | null, returned: boolean?}
  records:
    - text: |
        Four stars for the Orvane Loop 2. I charge them on Sunday and they're still going on Friday, and cellos sound like cellos. They do pinch after an hour with glasses on. Keeping them anyway.
      data: |
        {"product": "Orvane Loop 2", "stars": 4, "battery": "positive", "sound": "positive", "comfort": "negative", "returned": false}
    - text: |
        Like listening through a wet sock. My old Kessel buds cost half as much and were far clearer. Posted these back on day three and got my money.
      data: |
        {"product": null, "stars": null, "battery": null, "sound": "negative", "comfort": null, "returned": true}
    - text: |
        2/5. The Nimbo Air is so light I forget I have it on, right up until it dies, which is about ninety minutes into any journey.
      data: |
        {"product": "Nimbo Air", "stars": 2, "battery": "negative", "sound": null, "comfort": "positive", "returned": null}
- schema: |
    {overall: "positive" | "mixed" | "negative", nights: integer?, travelled_as: "solo" | "couple" | "family" | "business" | null, complaints: ["noise" | "cleanliness" | "staff" | "bed" | "wifi" | "breakfast"], would_return: boolean?}
  records:
    - text: |
        My wife and I had three nights here for our anniversary. We'd read warnings about street noise but never heard a thing. Spotless, kind people on the desk. Already booked for next spring!
      data: |
        {"overall": "positive", "nights": 3, "travelled_as": "couple", "complaints": [], "would_return": true}
    - text: |
        Sent here by work for one night. Someone else's hair in the shower, the internet dropped out of both my calls, and the receptionist rolled her eyes when I mentioned it. Never again.
      data: |
        {"overall": "negative", "nights": 1, "travelled_as": "business", "complaints": ["cleanliness", "wifi", "staff"], "would_return": false}
    - text: |
        Die Kinder fanden den Pool großartig und das Frühstück war reichlich. Leider waren die Matratzen durchgelegen, und man hörte jede Tür auf dem Flur. Licht und Schatten also.
      data: |
        {"overall": "mixed", "nights": null, "travelled_as": "family", "complaints": ["bed", "noise"], "would_return": null}
- schema: |
    {firm: string?, trade: "plumber" | "electrician" | "roofer" | "decorator" | "locksmith", on_time: boolean? (arrived when promised), amount_paid: number? (the final bill, not the quote), tidied_up: boolean?, recommends: boolean?}
  records:
    - text: |
        Harker & Sons Ltd quoted £340 to swap our fuse box and add two sockets, and ended up charging £310. Said 8, rang the bell at 7.55. Even hoovered. I've given their number to both neighbours.
      data: |
        {"firm": "Harker & Sons Ltd", "trade": "electrician", "on_time": true, "amount_paid": 310, "tidied_up": true, "recommends": true}
    - text: |
        Shut out of my flat at midnight. Was told twenty minutes, stood there two hours. He drilled the cylinder without trying anything else and took $420 off me. Call anyone else.
      data: |
        {"firm": null, "trade": "locksmith", "on_time": false, "amount_paid": 420, "tidied_up": null, "recommends": false}
    - text: |
        Topline Slate replaced the tiles we lost in the storm and it's been dry since. The estimate was 900, still waiting for the bill. I was picking nails and broken slate out of the lawn for a week though.
      data: |
        {"firm": "Topline Slate", "trade": "roofer", "on_time": null, "amount_paid": null, "tidied_up": false, "recommends": null}
- schema: |
    {fit: "runs_small" | "true_to_size" | "runs_large" | null, size_bought: string?, usual_size: string?, colour_as_pictured: boolean?, washes_well: boolean?}
  records:
    - text: |
        I'm normally an M but took an L after reading the comments and I can still barely zip it. The green is exactly what you see on the site. Haven't washed it yet.
      data: |
        {"fit": "runs_small", "size_bought": "L", "usual_size": "M", "colour_as_pictured": true, "washes_well": null}
    - text: |
        Ordered a 12 and it fits just as a 12 should. Shame that one cool cycle left it covered in bobbles with a twisted seam.
      data: |
        {"fit": "true_to_size", "size_bought": "12", "usual_size": null, "colour_as_pictured": null, "washes_well": false}
    - text: |
        Je nage dedans, on pourrait y tenir à deux ! Et le « bordeaux » de la photo est en réalité marron. Au moins il n'a pas bougé après dix lavages.
      data: |
        {"fit": "runs_large", "size_bought": null, "usual_size": null, "colour_as_pictured": false, "washes_well": true}
- schema: |
    {title: string?, author: string?, finished: boolean?, pace: "slow" | "fast" | null, rating: number?, sentiment: "liked" | "disliked" | "ambivalent"}
  records:
    - text: |
        Gave up on The Salt Ledger at page 140. People keep comparing Ines Varga to Dickens, but in Dickens things happen. It crawls. One and a half stars.
      data: |
        {"title": "The Salt Ledger", "author": "Ines Varga", "finished": false, "pace": "slow", "rating": 1.5, "sentiment": "disliked"}
    - text: |
        Started it after dinner and turned the last page at 3am. It never stops for breath. Tobias Wren, you owe me a night's sleep and a sequel.
      data: |
        {"title": null, "author": "Tobias Wren", "finished": true, "pace": "fast", "rating": null, "sentiment": "liked"}
    - text: |
        Halfway through A House for Winter Bees and I honestly can't decide. Gorgeous sentences, people I want to shake. Will rate when I get to the end.
      data: |
        {"title": "A House for Winter Bees", "author": null, "finished": false, "pace": null, "rating": null, "sentiment": "ambivalent"}
- schema: |
    {type: "bug_report" | "feature_request" | "praise" | "price_complaint", platform: "ios" | "android" | "web" | null, version: string? (the version the reviewer has now), paying_user: boolean?, uninstalled: boolean?}
  records:
    - text: |
        Was fine on 5.1. Since 5.2.3 it closes itself whenever I attach a photo (Pixel 7). I pay for Premium for this?? Leaving it on my phone one more week.
      data: |
        {"type": "bug_report", "platform": "android", "version": "5.2.3", "paying_user": true, "uninstalled": false}
    - text: |
        Any chance of a dark theme? I use it on my iPhone in bed and it's like staring at the sun. Still on the free plan btw.
      data: |
        {"type": "feature_request", "platform": "ios", "version": null, "paying_user": false, "uninstalled": null}
    - text: |
        Nine euros a month for a shopping list is a joke. Saw the paywall, didn't give them a cent, deleted it on the spot.
      data: |
        {"type": "price_complaint", "platform": null, "version": null, "paying_user": false, "uninstalled": true}
    - text: |
        Quietly the best thing in my browser tabs. Two years of lesson plans and it has never lost a word. Thank you, whoever you are.
      data: |
        {"type": "praise", "platform": "web", "version": null, "paying_user": null, "uninstalled": null}
- schema: |
    {course: string?, difficulty: "too_easy" | "about_right" | "too_hard" | null, instructor: string?, instructor_opinion: "good" | "poor" | null, hours_per_week: number? (time the student really spent), passed: boolean?}
  records:
    - text: |
        Statistics for Nurses claims four hours a week. Try ten. I was out of my depth from week two and failed the final, though Dr Amara Osei could not have been more patient.
      data: |
        {"course": "Statistics for Nurses", "difficulty": "too_hard", "instructor": "Dr Amara Osei", "instructor_opinion": "good", "hours_per_week": 10, "passed": false}
    - text: |
        Nothing here you wouldn't know after one afternoon with a spreadsheet. The tutor reads the slides aloud and ignores the forum. Got my certificate with 98% without trying.
      data: |
        {"course": null, "difficulty": "too_easy", "instructor": null, "instructor_opinion": "poor", "hours_per_week": null, "passed": true}
    - text: |
        Intro to Bookbinding stretches you just enough. I put in about two and a half hours each week. Final project goes in next month, fingers crossed.
      data: |
        {"course": "Intro to Bookbinding", "difficulty": "about_right", "instructor": null, "instructor_opinion": null, "hours_per_week": 2.5, "passed": null}
- schema: |
    {airline: string?, cabin: "economy" | "premium_economy" | "business" | null, delayMinutes: integer?, bagArrived: boolean?, praised: ["crew" | "food" | "seat" | "entertainment"]}
  records:
    - text: |
        Flew Norvik Air in coach. Left an hour and a half late, but the attendants were lovely about it and the curry was really tasty. Seat like a church pew. Suitcase was first on the belt.
      data: |
        {"airline": "Norvik Air", "cabin": "economy", "delayMinutes": 90, "bagArrived": true, "praised": ["crew", "food"]}
    - text: |
        Paid for business class and landed bang on schedule, without my luggage, which is apparently enjoying Lisbon. Broken screen, cold pasta.
      data: |
        {"airline": null, "cabin": "business", "delayMinutes": 0, "bagArrived": false, "praised": []}
    - text: |
        Con Aerosur Levante salimos con tres cuartos de hora de retraso. Solo llevaba mochila. Eso sí, el asiento comodísimo y un montón de películas buenas.
      data: |
        {"airline": "Aerosur Levante", "cabin": null, "delayMinutes": 45, "bagArrived": null, "praised": ["seat", "entertainment"]}
- schema: |
    {made_it: boolean, substitutions: [{original: string, replacement: string}], outcome: "success" | "failure" | null, will_make_again: boolean?}
  records:
    - text: |
        Used yoghurt instead of sour cream and swapped the walnuts for pecans. Rose beautifully, gone in a day. This is going in the weekly rotation.
      data: |
        {"made_it": true, "substitutions": [{"original": "sour cream", "replacement": "yoghurt"}, {"original": "walnuts", "replacement": "pecans"}], "outcome": "success", "will_make_again": true}
    - text: |
        Five stars, looks amazing!! Saving it for when my oven is fixed. Does anyone know if oat milk would work?
      data: |
        {"made_it": false, "substitutions": [], "outcome": null, "will_make_again": null}
    - text: |
        Followed it to the gram and got a brick with a raw middle. Even the dog walked away. Not wasting butter on it twice.
      data: |
        {"made_it": true, "substitutions": [], "outcome": "failure", "will_make_again": false}
- schema: |
    {job_title: string?, still_employed: boolean?, tenure_months: integer?, pay: "satisfied" | "dissatisfied" | null, management: "satisfied" | "dissatisfied" | null, work_life_balance: "satisfied" | "dissatisfied" | null}
  records:
    - text: |
        I lasted a year and a half as a dispatch coordinator. The money was honestly great. But I never saw my kids, and the bosses manage by shouting.
      data: |
        {"job_title": "dispatch coordinator", "still_employed": false, "tenure_months": 18, "pay": "satisfied", "management": "dissatisfied", "work_life_balance": "dissatisfied"}
    - text: |
        Three years in and no plans to go. Laptops shut at five and nobody messages on weekends. You won't get rich: salaries are well under market and it grates.
      data: |
        {"job_title": null, "still_employed": true, "tenure_months": 36, "pay": "dissatisfied", "management": null, "work_life_balance": "satisfied"}
    - text: |
        Lab Technician
        Pros: supervisors who listen and back you up, free parking.
        Cons: the building is freezing from October on.
      data: |
        {"job_title": "Lab Technician", "still_employed": null, "tenure_months": null, "pay": null, "management": "satisfied", "work_life_balance": null}
- schema: |
    {hours_played: integer?, recommended: boolean, issues: ["crashes" | "frame_rate" | "microtransactions" | "short" | "repetitive"], played_multiplayer: boolean?}
  records:
    - text: |
        Two hundred hours, most of them in co-op with my brother. People moan about crashes; I've not had one. Just buy it.
      data: |
        {"hours_played": 200, "recommended": true, "issues": [], "played_multiplayer": true}
    - text: |
        Every mission is the same three rooms, it turns into a slideshow when it rains, and the good gear costs real money. Never touched the online mode. Save your cash.
      data: |
        {"hours_played": null, "recommended": false, "issues": ["repetitive", "frame_rate", "microtransactions"], "played_multiplayer": false}
    - text: |
        Credits rolled after six hours and I wanted at least twice that. It also dumped me to desktop twice. Still worth every penny for the story.
      data: |
        {"hours_played": 6, "recommended": true, "issues": ["short", "crashes"], "played_multiplayer": null}
- schema: |
    {practice: string?, visit_reason: "checkup" | "filling" | "extraction" | "whitening" | null, wait_minutes: integer? (in the waiting room), painful: boolean?, nervous_patient: boolean?, score: 0-10?}
  records:
    - text: |
        I've been terrified of dentists since I was six. Had a wisdom tooth out at Larch Road Dental Care and didn't feel a thing. Called through after five minutes, done in twenty. Ten out of ten.
      data: |
        {"practice": "Larch Road Dental Care", "visit_reason": "extraction", "wait_minutes": 5, "painful": false, "nervous_patient": true, "score": 10}
    - text: |
        Waited three weeks for a routine six-monthly look, then sat by the fish tank for a solid hour. No apology. I'd give it a three out of ten.
      data: |
        {"practice": null, "visit_reason": "checkup", "wait_minutes": 60, "painful": null, "nervous_patient": null, "score": 3}
    - text: |
        Di solito dal dentista sono tranquillissimo, ma l'otturazione allo Studio Bellandi mi ha fatto vedere le stelle. L'anestesia non aveva preso.
      data: |
        {"practice": "Studio Bellandi", "visit_reason": "filling", "wait_minutes": null, "painful": true, "nervous_patient": false, "score": null}
- schema: |
    {item: string, assembly: "easy" | "hard" | null, assembly_minutes: integer?, parts_missing: boolean?, sturdy: boolean?, summary: string (a few words of your own)}
  records:
    - text: |
        The box says 30 minutes for this wardrobe. It took two of us four hours and some swearing, and we were three hinges short. Now that it's up it doesn't budge.
      data: |
        {"item": "wardrobe", "assembly": "hard", "assembly_minutes": 240, "parts_missing": true, "sturdy": true, "summary": "Solid, but hard to build and short of hinges"}
    - text: |
        Desk went together in a quarter of an hour, every screw present, a child could do it. Sadly it sways when I type.
      data: |
        {"item": "Desk", "assembly": "easy", "assembly_minutes": 15, "parts_missing": false, "sturdy": false, "summary": "Quick to build but wobbly"}
    - text: |
        Lovely warm oak colour on the bookcase, and it fills the alcove perfectly. Only came this morning, ready built.
      data: |
        {"item": "bookcase", "assembly": null, "assembly_minutes": null, "parts_missing": null, "sturdy": null, "summary": "Good colour and fits the space"}
- schema: |
    {wine: string?, colour: "red" | "white" | "rose" | null, vintage: integer?, sweetness: "dry" | "off_dry" | "sweet" | null, flavours: [string], good_value: boolean?}
  records:
    - text: |
        Opened the 2019 Cerro Mudo last night (the 2017 was my favourite). Deep ruby, not a trace of sugar, with black cherry, tobacco and clove. A steal at twelve quid.
      data: |
        {"wine": "Cerro Mudo", "colour": "red", "vintage": 2019, "sweetness": "dry", "flavours": ["black cherry", "tobacco", "clove"], "good_value": true}
    - text: |
        Didn't catch the label. Pale pink and so syrupy that my teeth hurt. For forty dollars a bottle I felt robbed.
      data: |
        {"wine": null, "colour": "rose", "vintage": null, "sweetness": "sweet", "flavours": [], "good_value": false}
- schema: |
    {venue: string?, performer: string?, view: "clear" | "obstructed" | null, acoustics: "good" | "bad" | null, sold_out: boolean?, encores: integer?}
  records:
    - text: |
        Saw Marlo Finch at the Tannery Hall, with Glass Otter supporting. Not a ticket left in town. I was behind a pillar but could hear every breath, crystal clear. She came back on twice.
      data: |
        {"venue": "Tannery Hall", "performer": "Marlo Finch", "view": "obstructed", "acoustics": "good", "sold_out": true, "encores": 2}
    - text: |
        Half the seats were empty and plenty still on sale, so we could see the whole stage. The echo turned it all to mud. They walked off at ten, lights up, no encore.
      data: |
        {"venue": null, "performer": null, "view": "clear", "acoustics": "bad", "sold_out": false, "encores": 0}
    - text: |
        First time at the Old Corn Exchange. Friendly door staff, quick bar, and you can see everything even from the back row.
      data: |
        {"venue": "Old Corn Exchange", "performer": null, "view": "clear", "acoustics": null, "sold_out": null, "encores": null}
- schema: |
    {skin_type: "dry" | "oily" | "combination" | "sensitive" | null, weeks_used: integer?, irritation: boolean?, scented: boolean?, effective: boolean?, received_free: boolean?}
  records:
    - text: |
        [Gifted by the brand] My face is usually a grease slick by noon. After a fortnight on this gel the shine is gone. No stinging or redness, and it smells of nothing.
      data: |
        {"skin_type": "oily", "weeks_used": 2, "irritation": false, "scented": false, "effective": true, "received_free": true}
    - text: |
        Spent my own 38 euros on this. Strong rose perfume, and I came up in itchy bumps. Six weeks on, the dark spots it promised to fade are unchanged.
      data: |
        {"skin_type": null, "weeks_used": 6, "irritation": true, "scented": true, "effective": false, "received_free": false}
    - text: |
        Ik heb een erg droge huid en na drie weken smeren zijn de schilfers helemaal weg. Handig pompje ook.
      data: |
        {"skin_type": "dry", "weeks_used": 3, "irritation": null, "scented": null, "effective": true, "received_free": null}
- schema: |
    {sentiment: "very_negative" | "negative" | "neutral" | "positive" | "very_positive", sarcastic: boolean, about: "product" | "delivery" | "support", staff_named: [string]}
  records:
    - text: |
        Wonderful. Truly. I always dreamed of having my parcel thrown over a wall into a pond, nine days late. Worst experience of my life, bravo.
      data: |
        {"sentiment": "very_negative", "sarcastic": true, "about": "delivery", "staff_named": []}
    - text: |
        Priya on the helpline and her colleague Tom stayed past closing to get my mother Jean back into her account. Absolute heroes, I could cry.
      data: |
        {"sentiment": "very_positive", "sarcastic": false, "about": "support", "staff_named": ["Priya", "Tom"]}
    - text: |
        It is a kettle. It holds 1.7 litres and boils water in about the time that other kettles do.
      data: |
        {"sentiment": "neutral", "sarcastic": false, "about": "product", "staff_named": []}
    - text: |
        The lid is a bit flimsier than I'd hoped and the print is slightly off centre. Usable, but a little disappointing.
      data: |
        {"sentiment": "negative", "sarcastic": false, "about": "product", "staff_named": []}
- schema: |
    {Guide: string?, "Group size": integer?, Effort: "easy" | "moderate" | "strenuous" | null, "Lunch included": boolean?, Weather: "sunny" | "rainy" | "foggy" | "snowy" | null}
  records:
    - text: |
        Eight of us followed Mateo up the gorge while Luis minded the van. Brutal climb, my legs shook for days. Not a cloud. Bring sandwiches, as they don't feed you.
      data: |
        {"Guide": "Mateo", "Group size": 8, "Effort": "strenuous", "Lunch included": false, "Weather": "sunny"}
    - text: |
        A flat, gentle stroll that my 84-year-old dad managed happily. It poured throughout, so the midday soup and bread (part of the ticket) were welcome.
      data: |
        {"Guide": null, "Group size": null, "Effort": "easy", "Lunch included": true, "Weather": "rainy"}
    - text: |
        Sigrún knows every rock and every ghost story. There were a dozen in our party and she had learned all the names by the first stop.
      data: |
        {"Guide": "Sigrún", "Group size": 12, "Effort": null, "Lunch included": null, "Weather": null}
- schema: |
    {company: string?, deposit_returned: "in_full" | "partly" | "not_at_all" | null, hidden_fees: boolean?, got_booked_car: boolean? (received the class of car that was reserved), rental_days: integer?}
  records:
    - text: |
        Booked an estate for a week with Rovia Rent through CheapWheels and was handed a tiny hatchback. Surprise 45 euro 'airport charge' at the desk. They kept 120 of my 500 deposit.
      data: |
        {"company": "Rovia Rent", "deposit_returned": "partly", "hidden_fees": true, "got_booked_car": false, "rental_days": 7}
    - text: |
        Paid what the website said and not a cent more. The hold on my card was released to the penny two days after I dropped the keys.
      data: |
        {"company": null, "deposit_returned": "in_full", "hidden_fees": false, "got_booked_car": null, "rental_days": null}
    - text: |
        Alugámos na Solcarro por quatro dias e deram-nos exatamente o descapotável que reservámos. Mas da caução não devolveram nem um cêntimo.
      data: |
        {"company": "Solcarro", "deposit_returned": "not_at_all", "hidden_fees": null, "got_booked_car": true, "rental_days": 4}
- schema: |
    {garage: string?, fault_fixed: boolean?, visits: integer?, total_paid: number?, staff: "friendly" | "rude" | null, kept_informed: boolean?, verdict: "good" | "mixed" | "bad"}
  records:
    - text: |
        I went to Dunmore Motor Works Ltd after the main dealer wanted £1,400 for a new gearbox. I'll be fair: it took them three goes. The first time they changed a sensor and the warning light was back before I got home. The second time they kept the car for a week and I had to ring every single day to find out what was going on. On the third they found a chafed wire, and it has been perfect for six months. £180 for the sensor and £95 for the wire. Lovely lads, always a cup of tea, but my goodness they need someone on the phones.
      data: |
        {"garage": "Dunmore Motor Works Ltd", "fault_fixed": true, "visits": 3, "total_paid": 275, "staff": "friendly", "kept_informed": false, "verdict": "mixed"}
    - text: |
        Une amie m'avait conseillé ce garage, et je ne comprends toujours pas pourquoi. J'y ai déposé ma voiture une seule fois, pour un bruit à l'avant. Le patron m'a à peine dit bonjour et m'a expliqué, en soupirant, que les femmes entendent toujours des bruits. Le devis était de 250 euros, j'en ai finalement réglé 410. Dès le premier rond-point, le claquement était de retour, exactement le même. Je vais tenter ma chance au Garage des Tilleuls la semaine prochaine. Fuyez.
      data: |
        {"garage": null, "fault_fixed": false, "visits": 1, "total_paid": 410, "staff": "rude", "kept_informed": null, "verdict": "bad"}
