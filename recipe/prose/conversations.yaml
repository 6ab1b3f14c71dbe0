# Model-written and model-labelled.
- schema: |
    {patient: string?, action: "book" | "reschedule" | "cancel", day: "monday" | "tuesday" | "wednesday" | "thursday" | "friday" | null, time: string? (as finally agreed, HH:MM), wants_reminder: boolean?}
  records:
    - text: |
        Caller: It's Nora Quill, I need to move my Monday eye test.
        Desk: Wednesday at ten, or Thursday at quarter past three?
        Caller: Wednesday. Oh no, I've got the grandchildren. The other one.
        Desk: Done. Text the day before?
        Caller: Please.
      data: |
        {"patient": "Nora Quill", "action": "reschedule", "day": "thursday", "time": "15:15", "wants_reminder": true}
    - text: |
        Caller: Can I shift Friday's appointment?
        Desk: Dr Lowe has nothing until next month.
        Caller: Then just take it out of the diary altogether, I'll go elsewhere.
      data: |
        {"patient": null, "action": "cancel", "day": null, "time": null, "wants_reminder": null}
    - text: |
        A: Buongiorno, sono Paolo Ferri, vorrei fissare una visita.
        B: Martedì alle nove?
        A: Meglio alle undici e mezza.
        B: Va bene. Le mando un promemoria?
        A: No, non serve.
      data: |
        {"patient": "Paolo Ferri", "action": "book", "day": "tuesday", "time": "11:30", "wants_reminder": false}
- schema: |
    {size: "small" | "medium" | "large" | null, toppings: [string], crust: "thin" | "deep" | "stuffed" | null, delivery: boolean?, payment: "cash" | "card" | null}
  records:
    - text: |
        - Medium with ham, olives and mushrooms.
        - Large is only a pound more.
        - Go on then. And lose the olives.
        - Base?
        - Skinny as you can. I'll walk down for it.
      data: |
        {"size": "large", "toppings": ["ham", "mushrooms"], "crust": "thin", "delivery": false, "payment": null}
    - text: |
        - Just a plain small one, nothing on it, to 5 Dock Road.
        - Stuffed crust?
        - Not bothered. I'll pay the driver in coins. Hang on, haven't enough, I'll tap my Visa.
      data: |
        {"size": "small", "toppings": [], "crust": null, "delivery": true, "payment": "card"}
- schema: |
    {agent: string?, resolved: boolean, remedy: "refund" | "replacement" | "voucher" | "repair" | null, escalated: boolean, final_mood: "satisfied" | "neutral" | "unhappy"}
  records:
    - text: |
        Customer: Toaster died after a week. I want a refund.
        Agent (Bea): Of course, or I can have a new one with you tomorrow.
        Customer: Tomorrow? Oh, do that instead. Brilliant, thank you!
      data: |
        {"agent": "Bea", "resolved": true, "remedy": "replacement", "escalated": false, "final_mood": "satisfied"}
    - text: |
        Agent: The most I can do is a voucher.
        Customer: Not accepting that. Liam promised me more last week.
        Agent: Then I'm passing this to my supervisor.
        Customer: Useless.
      data: |
        {"agent": null, "resolved": false, "remedy": null, "escalated": true, "final_mood": "unhappy"}
    - text: |
        Hugo: We can swap the watch or mend it.
        Customer: Mend it, it's engraved.
        Hugo: Booked in, that's all sorted. Anything else?
        Customer: No, that's all.
      data: |
        {"agent": "Hugo", "resolved": true, "remedy": "repair", "escalated": false, "final_mood": "neutral"}
- schema: |
    {incident: "collision" | "theft" | "flood" | "fire" | "vandalism", incident_date: date?, police_notified: boolean?, injuries: boolean?, caller_at_fault: boolean?, policy_number: string?}
  records:
    - text: |
        Call of 10 March 2025
        Caller: I backed into a parked van on Saturday. Sorry, no, it was yesterday. Entirely my doing.
        Handler: Everyone all right?
        Caller: Not a scratch on us.
        Handler: Policy?
        Caller: MV-55018.
      data: |
        {"incident": "collision", "incident_date": "2025-03-09", "police_notified": null, "injuries": false, "caller_at_fault": true, "policy_number": "MV-55018"}
    - text: |
        Caller: My bike's gone from the shed, lock cut.
        Handler: When?
        Caller: No idea, we were away.
        Handler: Have you reported it?
        Caller: Yes, the officer gave me crime number 4471/22.
      data: |
        {"incident": "theft", "incident_date": null, "police_notified": true, "injuries": null, "caller_at_fault": null, "policy_number": null}
    - text: |
        Handler: So someone keyed both doors on 2 May 2024?
        Caller: Right, while I was asleep, nothing I did.
        Handler: And the police?
        Caller: I was going to ring them but never did.
      data: |
        {"incident": "vandalism", "incident_date": "2024-05-02", "police_notified": false, "injuries": null, "caller_at_fault": false, "policy_number": null}
- schema: |
    {deal: boolean, agreed_price: number?, first_asking_price: number?, thrown_in: [string], collection_day: string?}
  records:
    - text: |
        Seller: The kayak's 400.
        Buyer: 300?
        Seller: 360 and you can have the paddle.
        Buyer: 350 with the paddle and the life jacket.
        Seller: Fine. Saturday?
        Buyer: Sunday's better.
        Seller: Sunday then.
      data: |
        {"deal": true, "agreed_price": 350, "first_asking_price": 400, "thrown_in": ["paddle", "life jacket"], "collection_day": "Sunday"}
    - text: |
        Buyer: I'll give you the eighty you wanted and come Tuesday.
        Seller: Great.
        Buyer: Wait, it's the model without the stand? Sorry, then I'm out.
      data: |
        {"deal": false, "agreed_price": null, "first_asking_price": 80, "thrown_in": [], "collection_day": null}
    - text: |
        Acheteur : Je vous en propose cinquante euros.
        Vendeuse : Soixante, et j'ajoute la housse.
        Acheteur : Bon, d'accord pour soixante. Je vous rappelle pour fixer le jour.
      data: |
        {"deal": true, "agreed_price": 60, "first_asking_price": null, "thrown_in": ["housse"], "collection_day": null}
- schema: |
    {smoker: "never" | "former" | "current" | null, allergies: [string], drinks_alcohol: boolean?, previous_surgery: boolean?, lives_alone: boolean?}
  records:
    - text: |
        Nurse: Do you smoke?
        Patient: Packed it in ten years ago.
        Nurse: Allergies?
        Patient: None. Oh, tell a lie, penicillin. And latex.
        Nurse: Any operations?
        Patient: Only my appendix.
      data: |
        {"smoker": "former", "allergies": ["penicillin", "latex"], "drinks_alcohol": null, "previous_surgery": true, "lives_alone": null}
    - text: |
        Nurse: Cigarettes, alcohol?
        Patient: Not one puff in my life. Glass of red on Sundays.
        Nurse: Allergic to anything?
        Patient: My wife is, to codeine, but not me. She'll be at home with me as always.
      data: |
        {"smoker": "never", "allergies": [], "drinks_alcohol": true, "previous_surgery": null, "lives_alone": false}
    - text: |
        Nurse: You ticked non-smoker.
        Patient: Well. Five a day. But I'm teetotal.
        Nurse: Ever been under the knife?
        Patient: Never.
        Nurse: Who's at home?
        Patient: Only me.
      data: |
        {"smoker": "current", "allergies": [], "drinks_alcohol": false, "previous_surgery": false, "lives_alone": true}
- schema: |
    {outcome: "stayed" | "downgraded" | "cancelled" | "undecided", reason: "cost" | "coverage" | "moving_abroad" | "service" | null, new_monthly_price: number?, contract_months: integer?}
  records:
    - text: |
        Customer: Forty-five a month is too much, I'm leaving.
        Agent: Same plan for 38?
        Customer: No.
        Agent: 32, if you sign for two years.
        Customer: Hm. All right, you've got me.
      data: |
        {"outcome": "stayed", "reason": "cost", "new_monthly_price": 32, "contract_months": 24}
    - text: |
        Customer: I get no signal in my own kitchen.
        Agent: I could drop you to 15 a month.
        Customer: Tempting... no. Cheap and useless is still useless. Shut it off.
      data: |
        {"outcome": "cancelled", "reason": "coverage", "new_monthly_price": null, "contract_months": null}
    - text: |
        Agent: May I ask why you want to go?
        Customer: I'd rather not say.
        Agent: There's a basic plan at 9.
        Customer: Leave things be for now, I'll sleep on it.
      data: |
        {"outcome": "undecided", "reason": null, "new_monthly_price": null, "contract_months": null}
- schema: |
    {problem: "flat_tyre" | "dead_battery" | "out_of_fuel" | "locked_out" | "overheating", location: string?, people: integer? (including the caller), in_safe_place: boolean?, eta_minutes: integer?}
  records:
    - text: |
        Driver: Steam's pouring out and the needle's in the red. I'm at junction 12, sorry, junction 13. Me and three kids, stuck in a live lane.
        Operator: Normally an hour, but we'll be there in twenty minutes.
      data: |
        {"problem": "overheating", "location": "junction 13", "people": 4, "in_safe_place": false, "eta_minutes": 20}
    - text: |
        Driver: Thought it was the battery but the tank's bone dry. Embarrassing.
        Operator: Are you away from traffic?
        Driver: Yes, parked up at Birch Services, on my own.
      data: |
        {"problem": "out_of_fuel", "location": "Birch Services", "people": 1, "in_safe_place": true, "eta_minutes": null}
    - text: |
        Driver: I can see my keys on the seat and the doors have shut themselves.
        Operator: We have your position from the app. Three quarters of an hour.
      data: |
        {"problem": "locked_out", "location": null, "people": null, "in_safe_place": null, "eta_minutes": 45}
- schema: |
    {gift: string?, buyer: string?, share_each: number?, contributors: [string], is_surprise: boolean?}
  records:
    - text: |
        Mia: headphones for Sam?
        Leo: he's got some. pizza oven?
        Mia: yes!! 30 each, I'm in
        Leo: same, I'll order it
        Ash: in
        Ash: ugh sorry, rent. count me out
        Mia: 45 each then. not a word to him
      data: |
        {"gift": "pizza oven", "buyer": "Leo", "share_each": 45, "contributors": ["Mia", "Leo"], "is_surprise": true}
    - text: |
        Gita: we should get Nan something. she knows and keeps dropping hints
        Rob: happy to chip in. a bench? a hamper?
        Gita: me too. let's decide at the weekend
      data: |
        {"gift": null, "buyer": null, "share_each": null, "contributors": ["Gita", "Rob"], "is_surprise": false}
- schema: |
    {consented: boolean, satisfaction: 1-5?, visits_per_month: integer?, heard_via: "friend" | "advert" | "search" | "social_media" | null, suggestion: string?}
  records:
    - text: |
        Q: Two minutes about the leisure centre?
        A: Sure.
        Q: Out of five?
        A: Four. No, three, the lockers are awful.
        Q: How did you find us?
        A: A mate dragged me along.
        Q: One thing to add?
        A: Later opening.
      data: |
        {"consented": true, "satisfaction": 3, "visits_per_month": null, "heard_via": "friend", "suggestion": "Later opening"}
    - text: |
        Q: Could I ask a few questions about your visit?
        A: Yes, okay. Actually no, that's my bus. Sorry, I'd rather not.
      data: |
        {"consented": false, "satisfaction": null, "visits_per_month": null, "heard_via": null, "suggestion": null}
    - text: |
        V: Mag ik u iets vragen?
        A: Natuurlijk.
        V: Hoe vaak komt u?
        A: Twee keer per maand, sinds ik jullie op Instagram zag.
        V: Cijfer van één tot vijf?
        A: Een dikke vijf.
      data: |
        {"consented": true, "satisfaction": 5, "visits_per_month": 2, "heard_via": "social_media", "suggestion": null}
- schema: |
    {device: "printer" | "laptop" | "router" | "phone", steps_tried: ["restart" | "cable_check" | "update" | "reinstall" | "factory_reset"], fixed: boolean?, under_warranty: boolean?}
  records:
    - text: |
        Tech: Is the lead pushed in?
        User: Checked, yes. Switched it off and on too. Still no pages.
        Tech: Remove the driver and put it back.
        User: Done... oh, it's printing!
      data: |
        {"device": "printer", "steps_tried": ["cable_check", "restart", "reinstall"], "fixed": true, "under_warranty": null}
    - text: |
        User: Put the latest iOS on and my mobile still won't ring.
        Tech: We could wipe it.
        User: Okay. Actually no, my photos.
        Tech: Bring it in then, you're covered until May.
      data: |
        {"device": "phone", "steps_tried": ["update"], "fixed": false, "under_warranty": true}
    - text: |
        User: The wifi box keeps blinking orange. I haven't touched it.
        Tech: Its guarantee ran out last year, but try a reboot.
        User: I will when I'm home.
      data: |
        {"device": "router", "steps_tried": [], "fixed": false, "under_warranty": false}
- schema: |
    {result: "paid_now" | "payment_plan" | "disputed" | "wrong_person", balance: number?, instalment: number?, first_payment: date?, hardship: boolean? (says that they are in financial difficulty)}
  records:
    - text: |
        Agent: The balance is 640.
        Customer: I've lost my job, I'm barely eating. Eighty a month? No, sixty is safer.
        Agent: Sixty from 1 August 2025?
        Customer: The fifteenth, please.
        Agent: Agreed.
      data: |
        {"result": "payment_plan", "balance": 640, "instalment": 60, "first_payment": "2025-08-15", "hardship": true}
    - text: |
        Agent: There's 212.40 outstanding.
        Customer: I'll get my card. Hang on, that's for June? I'd moved out. I can afford it fine, but I don't owe it.
      data: |
        {"result": "disputed", "balance": 212.4, "instalment": null, "first_payment": null, "hardship": false}
    - text: |
        Agent: Am I speaking to Mr Gallo?
        Man: No, never heard of him. I only got this number in January.
        Agent: Apologies, I'll remove it.
      data: |
        {"result": "wrong_person", "balance": null, "instalment": null, "first_payment": null, "hardship": null}
- schema: |
    {service: "cut" | "colour" | "cut_and_colour" | "blow_dry", stylist: string?, new_client: boolean?, patch_test_done: boolean?, deposit: number?}
  records:
    - text: |
        Client: Just a trim with Jade, like always.
        Salon: Jade's away. Remi's free.
        Client: Remi then. And do my roots too, why not.
        Salon: Had the skin test?
        Client: Last week.
      data: |
        {"service": "cut_and_colour", "stylist": "Remi", "new_client": false, "patch_test_done": true, "deposit": null}
    - text: |
        Client: I've not been before. I wanted highlights.
        Salon: You'd need an allergy test first.
        Client: Haven't had one. Forget that, just take two inches off. Anyone will do.
        Salon: It's 48, with ten down now.
      data: |
        {"service": "cut", "stylist": null, "new_client": true, "patch_test_done": false, "deposit": 10}
- schema: |
    {tenure: "buy" | "rent", max_budget: integer?, min_bedrooms: integer?, must_have: ["garden" | "garage" | "lift" | "balcony"], mortgage_approved: boolean?}
  records:
    - text: |
        Client: Up to 350 thousand. Well, 380 at a push, the bank's already said yes.
        Agent: Three bedrooms?
        Client: Two would do. A lawn is essential. Garage too. No, scrap that, we can park on the street.
      data: |
        {"tenure": "buy", "max_budget": 380000, "min_bedrooms": 2, "must_have": ["garden"], "mortgage_approved": true}
    - text: |
        Agent: Looking to purchase?
        Client: We were, but the lender turned us down, so a lease for now. I can't do stairs, so there has to be an elevator. A balcony would only be a bonus.
      data: |
        {"tenure": "rent", "max_budget": null, "min_bedrooms": null, "must_have": ["lift"], "mortgage_approved": false}
    - text: |
        Agente: ¿Compra o alquiler?
        Clienta: Alquiler, hasta novecientos al mes. Bueno, mil como mucho. Tres dormitorios como mínimo, lo demás me da igual.
      data: |
        {"tenure": "rent", "max_budget": 1000, "min_bedrooms": 3, "must_have": [], "mortgage_approved": null}
- schema: |
    {motion: string, result: "carried" | "defeated" | "postponed", votes_for: integer?, votes_against: integer?, proposer: string?}
  records:
    - text: |
        Chair: Mrs Dunn moves to resurface the car park, Mr Abel seconds. Six for, three against.
        Abel: My hand was up for, not against.
        Chair: Seven and two, then. It passes.
      data: |
        {"motion": "resurface the car park", "result": "carried", "votes_for": 7, "votes_against": 2, "proposer": "Mrs Dunn"}
    - text: |
        Chair: Next, the proposal to ban barbecues. Shall we vote?
        Ines: Half the residents aren't here.
        Chair: True. On second thoughts we'll hold it over to May.
      data: |
        {"motion": "ban barbecues", "result": "postponed", "votes_for": null, "votes_against": null, "proposer": null}
    - text: |
        Viktor: I move that we double the subscription.
        Chair: In favour? Only you, Viktor. Against? The other eight. Sorry.
      data: |
        {"motion": "double the subscription", "result": "defeated", "votes_for": 1, "votes_against": 8, "proposer": "Viktor"}
- schema: |
    {item: "bag" | "phone" | "coat" | "umbrella" | "wallet", colour: string?, contents: [string], located: boolean, return_method: "collect" | "courier" | null}
  records:
    - text: |
        Passenger: I left a rucksack on the 8.12. Black. No, I took the green one today. There's a laptop and an inhaler in it.
        Clerk: Got it here. Shall we send it?
        Passenger: Yes. Actually I'll come by.
      data: |
        {"item": "bag", "colour": "green", "contents": ["laptop", "inhaler"], "located": true, "return_method": "collect"}
    - text: |
        Passenger: Has anyone handed in a raincoat? Nothing in the pockets.
        Clerk: Only a red umbrella today, I'm afraid. Try again tomorrow.
      data: |
        {"item": "coat", "colour": null, "contents": [], "located": false, "return_method": null}
- schema: |
    {account: string?, reading: integer? (the corrected meter reading), fuel: "gas" | "electricity" | "water" | null, moving_out: boolean?, smart_meter: "accepted" | "declined" | null}
  records:
    - text: |
        Caller: Gas reading for account 88-2041. It's four one seven two. Sorry, four one two seven.
        Agent: Last was 3980, fine. Are you leaving the property?
        Caller: No, here for good.
      data: |
        {"account": "88-2041", "reading": 4127, "fuel": "gas", "moving_out": false, "smart_meter": null}
    - text: |
        Agent: Would you like a smart meter?
        Caller: Why not. Oh, but we hand the keys back next month, so no. I'll ring with the kilowatt hours for the lights and sockets then.
      data: |
        {"account": null, "reading": null, "fuel": "electricity", "moving_out": true, "smart_meter": "declined"}
    - text: |
        Caller: The dial says nine hundred and six.
        Agent: Thanks. We can fit one that reads itself.
        Caller: I've always said no, but my knees have had enough. Book it.
      data: |
        {"account": null, "reading": 906, "fuel": null, "moving_out": null, "smart_meter": "accepted"}
- schema: |
    {swap_agreed: boolean, requester: string, covered_by: string?, shift: "early" | "late" | "night" | null, favour_in_return: string?}
  records:
    - text: |
        Dee: can anyone do my overnight on Friday?
        Marc: sure
        Marc: argh no, it's my anniversary
        Yusuf: I'll do it if you take my bank holiday
        Dee: deal
      data: |
        {"swap_agreed": true, "requester": "Dee", "covered_by": "Yusuf", "shift": "night", "favour_in_return": "take my bank holiday"}
    - text: |
        Pavel: Lou, any chance you'd open up for me at 6am tomorrow?
        Lou: probably, let me check
        Lou: sorry, no childcare
        Pavel: no worries, I'll come in
      data: |
        {"swap_agreed": false, "requester": "Pavel", "covered_by": null, "shift": "early", "favour_in_return": null}
    - text: |
        Tess: stuck in Leeds, need someone for tomorrow!!
        Omar: got you
        Tess: I'll do one of yours
        Omar: don't be silly, you owe me nothing
      data: |
        {"swap_agreed": true, "requester": "Tess", "covered_by": "Omar", "shift": null, "favour_in_return": null}
- schema: |
    {pet: string, nights: integer?, vaccinated: boolean?, own_food: boolean?, add_ons: ["grooming" | "extra_walk" | "photo_updates"]}
  records:
    - text: |
        Owner: Can you have Bruno for a week? Make it nine nights, the ferry's changed.
        Kennel: Jabs up to date?
        Owner: Done in April. I'll bring his kibble. Give him a bath and clip, and send me pictures.
      data: |
        {"pet": "Bruno", "nights": 9, "vaccinated": true, "own_food": true, "add_ons": ["grooming", "photo_updates"]}
    - text: |
        Owner: It's for Tilly, dates to follow.
        Kennel: Second daily walk?
        Owner: Yes. Hm, no, not with her hip. She'll eat whatever you serve, I won't send any.
      data: |
        {"pet": "Tilly", "nights": null, "vaccinated": null, "own_food": false, "add_ons": []}
- schema: |
    {cover: "single_trip" | "annual", region: "europe" | "worldwide" | "domestic" | null, travellers: integer?, winter_sports: boolean?, medical_conditions: [string], purchased: boolean}
  records:
    - text: |
        Caller: One week's skiing in Austria, me and my husband. He has asthma.
        Agent: A whole year across Europe is only twelve pounds more.
        Caller: Oh, do the year. Here's my card.
        Agent: That's gone through.
      data: |
        {"cover": "annual", "region": "europe", "travellers": 2, "winter_sports": true, "medical_conditions": ["asthma"], "purchased": true}
    - text: |
        Caller: Just this one holiday, only me, fit as a fiddle. Beaches, no snow. Haven't picked a country.
        Agent: Shall I set it up?
        Caller: Yes. Well, no, email me a quote first.
      data: |
        {"cover": "single_trip", "region": null, "travellers": 1, "winter_sports": false, "medical_conditions": [], "purchased": false}
- schema: |
    {customer: string?, machine: "digger" | "floor_sander" | "generator" | "pressure_washer", hire_days: integer?, start_date: date?, delivered: boolean?, damage_waiver: boolean?, used_before: boolean?}
  records:
    - text: |
        Desk: Tool hire, Carl speaking.
        Caller: Hi, I'm after a mini excavator for two days from 12 April 2025.
        Desk: They're all out until the fourteenth.
        Caller: The fourteenth, then. Better say three days, I've never driven one.
        Desk: Collecting?
        Caller: Yes, I've got a trailer.
        Desk: It's a tonne and a half.
        Caller: Ah. You'd better bring it.
        Desk: Accident cover is nine a day.
        Caller: No thanks. Mind you, it's right next to the wall. Go on, add it.
        Desk: Name?
        Caller: Judith Amankwah.
      data: |
        {"customer": "Judith Amankwah", "machine": "digger", "hire_days": 3, "start_date": "2025-04-14", "delivered": true, "damage_waiver": true, "used_before": false}
    - text: |
        Pracownik: Wypożyczalnia, słucham.
        Klient: Dzień dobry, Marek Zawada. Chciałbym wynająć agregat prądotwórczy na tydzień.
        Pracownik: Od kiedy?
        Klient: Jeszcze nie wiem, oddzwonię. A właściwie wystarczy pięć dni.
        Pracownik: Dowieźć na miejsce?
        Klient: Poproszę. Albo nie, sam po niego przyjadę, mam blisko.
        Pracownik: Pokazać panu, jak się go obsługuje?
        Klient: Nie trzeba, pracowałem na takim samym w zeszłym roku.
      data: |
        {"customer": "Marek Zawada", "machine": "generator", "hire_days": 5, "start_date": null, "delivered": false, "damage_waiver": null, "used_before": true}
