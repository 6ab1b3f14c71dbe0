# Model-written and model-labelled.
- schema: |
    {occasion: "birthday" | "wedding" | "retirement" | "christening" | null, flavour: string?, servings: integer?, inscription: string?, needed_on: date?, fulfilment: "pickup" | "delivery" | null}
  records:
    - text: |
        Mum turns 70 on 14 May 2025 but the party's on the 17th, so that's when we need it. A lemon cake for two dozen people with "Still Fabulous" on top. I'll fetch it.
      data: |
        {"occasion": "birthday", "flavour": "lemon", "servings": 24, "inscription": "Still Fabulous", "needed_on": "2025-05-17", "fulfilment": "pickup"}
    - text: |
        Our boss is hanging up his boots after forty years. Not chocolate, he hates it; carrot please. No writing. Can you bring it to the office?
      data: |
        {"occasion": "retirement", "flavour": "carrot", "servings": null, "inscription": null, "needed_on": null, "fulfilment": "delivery"}
    - text: |
        Bonjour, je voudrais un gâteau pour quinze personnes pour le 8 juin 2024. Je vous laisse choisir le parfum. Merci !
      data: |
        {"occasion": null, "flavour": null, "servings": 15, "inscription": null, "needed_on": "2024-06-08", "fulfilment": null}
- schema: |
    {leave_type: "annual" | "sick" | "bereavement" | "parental" | "unpaid", first_day: date?, last_day: date? (the last day off, not the day back), cover: string? (who takes over the work), manager_agreed: boolean?}
  records:
    - text: |
        Hi HR, I'd like to use my holiday allowance from Monday 7 July 2025, back at work on Thursday the 10th. Sunil will handle my tickets. Marta, my manager, has already okayed it.
      data: |
        {"leave_type": "annual", "first_day": "2025-07-07", "last_day": "2025-07-09", "cover": "Sunil", "manager_agreed": true}
    - text: |
        My grandfather died last night and I need some days for the funeral. I don't know the dates yet. I haven't been able to ask my manager.
      data: |
        {"leave_type": "bereavement", "first_day": null, "last_day": null, "cover": null, "manager_agreed": false}
    - text: |
        Sent 20 Feb 2024. Woke up with a migraine, won't be in today or tomorrow. Should be fine after that. Lena, cc'd, is just FYI.
      data: |
        {"leave_type": "sick", "first_day": "2024-02-20", "last_day": "2024-02-21", "cover": null, "manager_agreed": null}
- schema: |
    {category: "password" | "hardware" | "software_install" | "access" | "network", priority: "low" | "medium" | "high", people_affected: integer?, has_workaround: boolean?, asset_tag: string?}
  records:
    - text: |
        All fourteen of us in payroll have lost the connection and wages must go out by noon. Hotspots don't work either, we're completely stuck. Please come NOW.
      data: |
        {"category": "network", "priority": "high", "people_affected": 14, "has_workaround": false, "asset_tag": null}
    - text: |
        The E key on my laptop (LT-0932) has come off. Only me, and I'm using a plug-in keyboard, so whenever you're passing.
      data: |
        {"category": "hardware", "priority": "low", "people_affected": 1, "has_workaround": true, "asset_tag": "LT-0932"}
    - text: |
        Could I be added to the Tenders shared folder? Not an emergency, but I do need it within a couple of days.
      data: |
        {"category": "access", "priority": "medium", "people_affected": 1, "has_workaround": null, "asset_tag": null}
- schema: |
    {items: [{name: string, quantity: integer}], substitutes_ok: boolean?, leave_at_door: boolean?, slot: "morning" | "afternoon" | "evening" | null}
  records:
    - text: |
        Half a dozen eggs, a couple of leeks and one sourdough please. Skip the milk this week. If you're out of something just leave it off. Any time before noon.
      data: |
        {"items": [{"name": "eggs", "quantity": 6}, {"name": "leeks", "quantity": 2}, {"name": "sourdough", "quantity": 1}], "substitutes_ok": false, "leave_at_door": null, "slot": "morning"}
    - text: |
        3 avocados, 4 limes, actually make that 5 avocados. Anything similar is fine if you run out. I'll be away so pop it on the step.
      data: |
        {"items": [{"name": "avocados", "quantity": 5}, {"name": "limes", "quantity": 4}], "substitutes_ok": true, "leave_at_door": true, "slot": null}
    - text: |
        Nothing to add to the box, but can it come after 7pm? And please knock and hand it to me, the last one got stolen.
      data: |
        {"items": [], "substitutes_ok": null, "leave_at_door": false, "slot": "evening"}
- schema: |
    {from: string?, to: string?, bedrooms: integer?, packing_service: boolean?, storage_needed: boolean?, special_items: [string], dates_flexible: boolean?}
  records:
    - text: |
        Quote please: three-bed semi in Stroud going to Exeter. We'll box everything ourselves. There's an upright piano and a gun safe. It has to be completion day, no wiggle room.
      data: |
        {"from": "Stroud", "to": "Exeter", "bedrooms": 3, "packing_service": false, "storage_needed": null, "special_items": ["upright piano", "gun safe"], "dates_flexible": false}
    - text: |
        Moving to Tucson sometime in spring, any week works. Nothing bulky or fragile. I'd want you to wrap and box it all, and hold it for a month until I get keys.
      data: |
        {"from": null, "to": "Tucson", "bedrooms": null, "packing_service": true, "storage_needed": true, "special_items": [], "dates_flexible": true}
    - text: |
        Wir ziehen von Kassel nach Bremen, mit zwei Schlafzimmern und einem großen Aquarium. Einlagern müssen Sie nichts, alles geht direkt in die neue Wohnung.
      data: |
        {"from": "Kassel", "to": "Bremen", "bedrooms": 2, "packing_service": null, "storage_needed": false, "special_items": ["Aquarium"], "dates_flexible": null}
- schema: |
    {copies: integer?, size: "A3" | "A4" | "A5" | "A6" | null, colour: boolean?, double_sided: boolean?, finish: "matte" | "gloss" | null, rush: boolean?}
  records:
    - text: |
        Need two hundred and fifty A5 flyers, full colour, printed front and back on the shiny stock. Sorry, but it's for tonight, I'll pay extra.
      data: |
        {"copies": 250, "size": "A5", "colour": true, "double_sided": true, "finish": "gloss", "rush": true}
    - text: |
        Thesis attached, 184 pages. Three copies, black ink only, with the back of each sheet left blank. Next month is soon enough.
      data: |
        {"copies": 3, "size": null, "colour": false, "double_sided": false, "finish": null, "rush": false}
    - text: |
        What would posters cost? Last time we had A4 and they were too small, so A3. No shine please, they go behind glass.
      data: |
        {"copies": null, "size": "A3", "colour": null, "double_sided": null, "finish": "matte", "rush": null}
- schema: |
    {recipient: string?, budget: number? (the most they will spend), occasion: "sympathy" | "apology" | "anniversary" | "new_baby" | "thanks" | null, wanted: [string], avoid: [string], anonymous: boolean?}
  records:
    - text: |
        Something for Carys Bell, who had twins on Monday. Tulips and freesias, but no lilies because of her cat. Forty to fifty pounds. Sign it from Aunt Mo.
      data: |
        {"recipient": "Carys Bell", "budget": 50, "occasion": "new_baby", "wanted": ["Tulips", "freesias"], "avoid": ["lilies"], "anonymous": false}
    - text: |
        A big bunch of sunflowers to Mr Idris Kamara at the library. Cost doesn't matter. He mustn't find out who sent them.
      data: |
        {"recipient": "Mr Idris Kamara", "budget": null, "occasion": null, "wanted": ["sunflowers"], "avoid": [], "anonymous": true}
    - text: |
        I forgot to pick my sister up from the airport and need to grovel. Anything but carnations or roses, sixty dollars tops.
      data: |
        {"recipient": null, "budget": 60, "occasion": "apology", "wanted": [], "avoid": ["carnations", "roses"], "anonymous": null}
- schema: |
    {source_language: "en" | "de" | "fr" | "es" | "pl" | "it" | null, target_languages: ["en" | "de" | "fr" | "es" | "pl" | "it"], field: "legal" | "medical" | "marketing" | "technical" | null, word_count: integer?, certified: boolean?}
  records:
    - text: |
        I have a divorce decree in Polish that I need in English, with a sworn translator's stamp for the court. It's four pages.
      data: |
        {"source_language": "pl", "target_languages": ["en"], "field": "legal", "word_count": null, "certified": true}
    - text: |
        Our spring ad campaign, twelve hundred words of English, needs to go into French and Italian. We've done Spanish in-house. Nothing official, no stamps.
      data: |
        {"source_language": "en", "target_languages": ["fr", "it"], "field": "marketing", "word_count": 1200, "certified": false}
    - text: |
        Buenos días, necesito pasar al alemán el manual de una bomba hidráulica, unas ocho mil palabras. ¿Me pueden dar precio?
      data: |
        {"source_language": null, "target_languages": ["de"], "field": "technical", "word_count": 8000, "certified": null}
- schema: |
    {subject: "maths" | "physics" | "music" | "languages" | "history", learner: "self" | "child", goal: "exam" | "catch_up" | "hobby" | null, lessons_per_week: integer?, online_ok: boolean?, max_hourly_rate: number?}
  records:
    - text: |
        My son sits his algebra and calculus papers in June. Looking for someone Mondays and Thursdays, at our house, as screens don't work for him. Up to £35 an hour.
      data: |
        {"subject": "maths", "learner": "child", "goal": "exam", "lessons_per_week": 2, "online_ok": false, "max_hourly_rate": 35}
    - text: |
        Just retired and fancy learning the cello purely for fun. Once a week; video calls would suit me fine.
      data: |
        {"subject": "music", "learner": "self", "goal": "hobby", "lessons_per_week": 1, "online_ok": true, "max_hourly_rate": null}
    - text: |
        Does anyone know a good French tutor for my daughter? Our last one charged 50 and has moved away.
      data: |
        {"subject": "languages", "learner": "child", "goal": null, "lessons_per_week": null, "online_ok": null, "max_hourly_rate": null}
- schema: |
    {expense_type: "travel" | "meals" | "lodging" | "equipment" | "training", amount: number? (what is being claimed), currency: "USD" | "EUR" | "GBP" | null, has_receipt: boolean?, billable_to_client: boolean?}
  records:
    - text: |
        Dinner in Lyon came to 96 euros, but 20 of that was my own wine so I'm claiming 76. Scan attached. It can be recharged to Arden Foods.
      data: |
        {"expense_type": "meals", "amount": 76, "currency": "EUR", "has_receipt": true, "billable_to_client": true}
    - text: |
        Can I get back the forty-two quid for the taxi to our staff away day? I've lost the slip. Internal cost, obviously.
      data: |
        {"expense_type": "travel", "amount": 42, "currency": "GBP", "has_receipt": false, "billable_to_client": false}
    - text: |
        I bought a second monitor for my desk and kept the till receipt. Which form do I use to get reimbursed?
      data: |
        {"expense_type": "equipment", "amount": null, "currency": null, "has_receipt": true, "billable_to_client": null}
- schema: |
    {action: "turn_on" | "turn_off" | "set" | "lock", device: "lights" | "heating" | "door" | "fan", room: string?, value: integer?, delay_minutes: integer?}
  records:
    - text: |
        it's freezing in the nursery, put the thermostat on nineteen, no wait, twenty-one, and do it right now please
      data: |
        {"action": "set", "device": "heating", "room": "nursery", "value": 21, "delay_minutes": 0}
    - text: |
        I'm going to read for a bit so leave the fan alone but kill the bedroom lamps in half an hour
      data: |
        {"action": "turn_off", "device": "lights", "room": "bedroom", "value": null, "delay_minutes": 30}
    - text: |
        oh I think I forgot to bolt the front door when I left, can you take care of that straight away
      data: |
        {"action": "lock", "device": "door", "room": null, "value": null, "delay_minutes": 0}
- schema: |
    {service: "one_off" | "weekly" | "fortnightly" | "end_of_tenancy", bathrooms: integer?, extras: ["oven" | "windows" | "ironing" | "carpets" | "fridge"], bring_supplies: boolean? (whether the cleaner must bring products), address: string?}
  records:
    - text: |
        Handing the keys back to the landlord on Friday and need it spotless, including inside the cooker and a shampoo of the carpets. Everything's packed so bring your own kit.
        Flat 2, 61 Garnet Street
        Leeds LS9 4QT
      data: |
        {"service": "end_of_tenancy", "bathrooms": null, "extras": ["oven", "carpets"], "bring_supplies": true, "address": "Flat 2, 61 Garnet Street Leeds LS9 4QT"}
    - text: |
        Looking for someone every other Tuesday. One main bathroom and an en suite. We've a cupboard full of sprays you can use. No ironing needed.
      data: |
        {"service": "fortnightly", "bathrooms": 2, "extras": [], "bring_supplies": false, "address": null}
    - text: |
        Just a single visit before my in-laws land. One bathroom, and please do the window panes. We're at 9 Quarry Close, Ripon.
      data: |
        {"service": "one_off", "bathrooms": 1, "extras": ["windows"], "bring_supplies": null, "address": "9 Quarry Close, Ripon"}
- schema: |
    {attendees: integer?, layout: "boardroom" | "theatre" | "u_shape" | null, start: string? (HH:MM), end: string? (HH:MM), equipment: ["projector" | "whiteboard" | "microphone" | "video_call"], catering: boolean?}
  records:
    - text: |
        Room for me plus seven, round one big table, from two this afternoon for ninety minutes. Oslo will dial in on camera. We'll have eaten, so no food.
      data: |
        {"attendees": 8, "layout": "boardroom", "start": "14:00", "end": "15:30", "equipment": ["video_call"], "catering": false}
    - text: |
        Sixty are coming, out of ninety invited. Rows of chairs facing the front, something to beam slides with, and a mic. Coffee and pastries too, for a 9am start.
      data: |
        {"attendees": 60, "layout": "theatre", "start": "09:00", "end": null, "equipment": ["projector", "microphone"], "catering": true}
    - text: |
        Is anything free from ten till noon? Don't know numbers yet. We need no kit, only a door that shuts.
      data: |
        {"attendees": null, "layout": null, "start": "10:00", "end": "12:00", "equipment": [], "catering": null}
- schema: |
    {request: "access" | "erasure" | "correction" | "opt_out", data_subject: string?, on_behalf_of_other: boolean, id_enclosed: boolean?, reply_by: "email" | "post" | null}
  records:
    - text: |
        I act for Mrs Olive Tranter. Please supply a copy of everything you hold about her. Her passport copy is enclosed. Respond by letter to this office. J. Whitlock, Solicitor
      data: |
        {"request": "access", "data_subject": "Mrs Olive Tranter", "on_behalf_of_other": true, "id_enclosed": true, "reply_by": "post"}
    - text: |
        You've had my birth year as 1958 for ages and it's 1985. Please fix it and confirm to this inbox. I can send ID later if need be. Rafael Monteiro
      data: |
        {"request": "correction", "data_subject": "Rafael Monteiro", "on_behalf_of_other": false, "id_enclosed": false, "reply_by": "email"}
    - text: |
        You can keep my account, I still shop with you, but for the love of god stop sending me catalogues and offers.
      data: |
        {"request": "opt_out", "data_subject": null, "on_behalf_of_other": false, "id_enclosed": null, "reply_by": null}
- schema: |
    {drink: "latte" | "espresso" | "tea" | "hot_chocolate" | "americano", size: "small" | "medium" | "large" | null, milk: "dairy" | "oat" | "soy" | "none" | null, decaf: boolean?, sugars: integer?, takeaway: boolean?}
  records:
    - text: |
        Biggest latte you do, with oat, and no caffeine or I'll be up all night. Unsweetened. I'm running for a train so lid on please.
      data: |
        {"drink": "latte", "size": "large", "milk": "oat", "decaf": true, "sugars": 0, "takeaway": true}
    - text: |
        Tea for me, black, two sugars. Actually just the one, I'm being good. We're sitting by the window.
      data: |
        {"drink": "tea", "size": null, "milk": "none", "decaf": null, "sugars": 1, "takeaway": false}
    - text: |
        Hej, en liten varm choklad med sojamjölk, tack. Jag tar den med mig, bussen går om fem minuter.
      data: |
        {"drink": "hot_chocolate", "size": "small", "milk": "soy", "decaf": null, "sugars": null, "takeaway": true}
- schema: |
    {vehicle: string?, work: ["oil_change" | "brakes" | "tyres" | "air_con" | "battery" | "inspection"], drivable: boolean?, courtesy_car: boolean?, spend_limit: number? (call before going over this)}
  records:
    - text: |
        I'll drive the Skoda Fabia over on Monday. It squeals when I stop and the vents only blow warm. Oil was done in March. Ring me if it's over three hundred. I'll need something to get to work in.
      data: |
        {"vehicle": "Skoda Fabia", "work": ["brakes", "air_con"], "drivable": true, "courtesy_car": true, "spend_limit": 300}
    - text: |
        Two flats after hitting a kerb, so it's going nowhere until you tow it. Don't bother with a loan car, I've got my bike.
      data: |
        {"vehicle": null, "work": ["tyres"], "drivable": false, "courtesy_car": false, "spend_limit": null}
    - text: |
        My Toyota Yaris is due its annual roadworthiness test and runs perfectly. Last year you charged 55. Any slots next week?
      data: |
        {"vehicle": "Toyota Yaris", "work": ["inspection"], "drivable": true, "courtesy_car": null, "spend_limit": null}
- schema: |
    {donor: string?, amount: number?, frequency: "once" | "monthly" | "yearly" | null, in_memory_of: string?, may_publish_name: boolean?}
  records:
    - text: |
        Please accept a single gift of five hundred dollars to remember my late husband, Arthur Penhale. You're welcome to list me in the newsletter. Yours, Doreen Penhale
      data: |
        {"donor": "Doreen Penhale", "amount": 500, "frequency": "once", "in_memory_of": "Arthur Penhale", "may_publish_name": true}
    - text: |
        I'd like to raise what I give on the first of each month from 10 to 15. Keep my name off the supporters' wall please. Wei Lun Tan
      data: |
        {"donor": "Wei Lun Tan", "amount": 15, "frequency": "monthly", "in_memory_of": null, "may_publish_name": false}
    - text: |
        Loved the open day! We'd like to give something every Christmas from now on. How do we set that up?
      data: |
        {"donor": null, "amount": null, "frequency": "yearly", "in_memory_of": null, "may_publish_name": null}
- schema: |
    {children_ages: [integer], date: date?, hours: number?, bedtime_duty: boolean?, pay_per_hour: number?}
  records:
    - text: |
        Sitter needed 22 Nov 2025, 6.30 till 11pm, for a seven-year-old and her brother, who's four. You'd do baths and tuck them in. Twelve an hour.
      data: |
        {"children_ages": [7, 4], "date": "2025-11-22", "hours": 4.5, "bedtime_duty": true, "pay_per_hour": 12}
    - text: |
        Can anyone watch my two for three hours one evening soon? They'll already be asleep when you arrive, so it's just telly and biscuits.
      data: |
        {"children_ages": [], "date": null, "hours": 3, "bedtime_duty": false, "pay_per_hour": null}
- schema: |
    {placement: "arm" | "leg" | "back" | "chest" | "hand" | null, design: string, colour: boolean?, first_tattoo: boolean?, cover_up: boolean?, size_cm: integer?}
  records:
    - text: |
        Never been inked before! I'd love a wren on my calf, about eight centimetres, in black and grey only.
      data: |
        {"placement": "leg", "design": "wren", "colour": false, "first_tattoo": true, "cover_up": false, "size_cm": 8}
    - text: |
        I need my ex's name hidden under a peony, bright pinks and greens. It's between my shoulder blades. You did my forearm in 2021.
      data: |
        {"placement": "back", "design": "peony", "colour": true, "first_tattoo": false, "cover_up": true, "size_cm": null}
    - text: |
        How much roughly for a lighthouse? Haven't decided where it's going or how big, just getting a feel for prices.
      data: |
        {"placement": null, "design": "lighthouse", "colour": null, "first_tattoo": null, "cover_up": null, "size_cm": null}
- schema: |
    {job: "fence" | "patio" | "lawn" | "pond", length_m: number?, remove_old: boolean?, side_access: boolean? (a way into the garden without going through the house), budget: number?, urgency: "asap" | "within_months" | "no_rush" | null, contact_by: "phone" | "email" | "text" | null}
  records:
    - text: |
        Hello, you laid our neighbour's patio last summer and she gave me your card. Sunday's storm flattened the panels along our left boundary, about eighteen metres of a thirty metre garden. We need new ones up as soon as you possibly can, because the dog keeps getting out. My brother-in-law is taking the broken ones for firewood, so you needn't deal with those. I should warn you that we're mid-terrace and everything has to come through the kitchen. Another firm quoted 2,600, but 2,000 is our limit. I teach all day and can't take calls, so SMS is best.
      data: |
        {"job": "fence", "length_m": 18, "remove_old": false, "side_access": false, "budget": 2000, "urgency": "asap", "contact_by": "text"}
    - text: |
        Buonasera, abbiamo comprato da poco una casa con un giardino piuttosto trascurato. Più avanti penseremo forse a un laghetto, ma per ora vorremmo soltanto rifare il prato. Quello vecchio è tutto muschio ed erbacce, e andrebbe tolto e portato via da voi. Non abbiamo ancora preso le misure e non abbiamo idea dei costi. Non c'è nessuna fretta, va bene anche l'anno prossimo. Potete rispondermi a questo indirizzo di posta elettronica? Grazie, Elena Sartori
      data: |
        {"job": "lawn", "length_m": null, "remove_old": true, "side_access": null, "budget": null, "urgency": "no_rush", "contact_by": "email"}
