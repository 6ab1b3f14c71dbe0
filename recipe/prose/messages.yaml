# Model-written and model-labelled.
- schema: |
    {intent: "refund" | "exchange" | "track_order" | "cancel_order" | "product_question", order_id: string?, tone: "calm" | "frustrated" | "furious", contacted_before: boolean?, has_attachment: boolean?}
  records:
    - text: |
        THIRD email about order 77-40192. The blender arrived CRACKED (photo attached, again). I don't want another one, I want my money, you absolute crooks!!!
      data: |
        {"intent": "refund", "order_id": "77-40192", "tone": "furious", "contacted_before": true, "has_attachment": true}
    - text: |
        Hi, first time writing to you. The boots are lovely but a bit tight. Could I send them back and have a 41? Can't find my order number, sorry.
      data: |
        {"intent": "exchange", "order_id": null, "tone": "calm", "contacted_before": false, "has_attachment": null}
    - text: |
        It's said 'label created' for nine days, which is getting pretty annoying. Where is A55821? My last order, A51007, came overnight.
      data: |
        {"intent": "track_order", "order_id": "A55821", "tone": "frustrated", "contacted_before": null, "has_attachment": null}
- schema: |
    {attending: "yes" | "no" | "maybe", party_size: integer? (people coming, including the sender), dietary_needs: ["vegetarian" | "vegan" | "gluten_free" | "nut_allergy"], needs_lift: boolean?, sender: string?}
  records:
    - text: |
        Wouldn't miss it! Me, Dan and both girls. Dan can't have wheat, barley or rye, and Ella doesn't eat meat or fish. We'll drive ourselves. Love, Roz
      data: |
        {"attending": "yes", "party_size": 4, "dietary_needs": ["gluten_free", "vegetarian"], "needs_lift": false, "sender": "Roz"}
    - text: |
        Oh Hannah I'm gutted, that's the weekend I'm in Oslo. Have a wonderful time and save me some cake x
      data: |
        {"attending": "no", "party_size": 0, "dietary_needs": [], "needs_lift": null, "sender": null}
    - text: |
        depends on my shifts, will know thurs. if i do come it's just me, and could someone grab me from the station? i eat anything - Kofi
      data: |
        {"attending": "maybe", "party_size": 1, "dietary_needs": [], "needs_lift": true, "sender": "Kofi"}
- schema: |
    {symptoms: [string] (those the patient has now), days_ill: integer?, fever: boolean?, medicines_taken: [string], urgency: "routine" | "same_day" | "emergency"}
  records:
    - text: |
        I've had a sore throat and earache for five days, getting worse. No cough. Thermometer says 38.9. Been taking ibuprofen. Can someone fit me in before you close?
      data: |
        {"symptoms": ["sore throat", "earache"], "days_ill": 5, "fever": true, "medicines_taken": ["ibuprofen"], "urgency": "same_day"}
    - text: |
        Dad has crushing chest pain and a numb left arm, it started a few minutes ago. I've given him aspirin. What do I do
      data: |
        {"symptoms": ["crushing chest pain", "numb left arm"], "days_ill": 0, "fever": null, "medicines_taken": ["aspirin"], "urgency": "emergency"}
    - text: |
        The headaches have gone, thanks. Just an itchy elbow for the past two weeks. Temperature normal, not taking anything. Next month is fine for an appointment.
      data: |
        {"symptoms": ["itchy elbow"], "days_ill": 14, "fever": false, "medicines_taken": [], "urgency": "routine"}
- schema: |
    {category: "heating" | "plumbing" | "electrical" | "pests" | "mould", unit: string?, may_enter_when_out: boolean?, pets_at_home: boolean?, recurring: boolean?}
  records:
    - text: |
        Flat 4B here. Radiators stone cold AGAIN, same as in November. Use your key if I'm at work, just don't let the cat out.
      data: |
        {"category": "heating", "unit": "4B", "may_enter_when_out": true, "pets_at_home": true, "recurring": true}
    - text: |
        Found droppings under the sink and something chewed through the rice bag. Never had this in six years. Please only come when I'm in.
      data: |
        {"category": "pests", "unit": null, "may_enter_when_out": false, "pets_at_home": null, "recurring": false}
    - text: |
        Guten Tag, in Wohnung 12 läuft das Wasser in der Dusche nicht mehr ab. Tiere haben wir keine, der Handwerker braucht sich also keine Sorgen zu machen.
      data: |
        {"category": "plumbing", "unit": "12", "may_enter_when_out": null, "pets_at_home": false, "recurring": null}
- schema: |
    {child: string, class: string?, reason: "illness" | "appointment" | "family_event" | "transport" | null, absence: "full_day" | "late_arrival" | "early_pickup", return_date: date?}
  records:
    - text: |
        Mon 4 March 2024
        Oscar Lindqvist (3B) was sick all night so I'm keeping him home. He'll be back on Wednesday. His sister Maja is coming in as usual.
      data: |
        {"child": "Oscar Lindqvist", "class": "3B", "reason": "illness", "absence": "full_day", "return_date": "2024-03-06"}
    - text: |
        Morning, the 42 bus has broken down with us on it. Aaliyah will be there by half nine hopefully. Sorry! Denise
      data: |
        {"child": "Aaliyah", "class": null, "reason": "transport", "absence": "late_arrival", "return_date": null}
    - text: |
        Dear Mr Patel, I will be collecting Ben Achterberg from Year 5 at lunchtime today instead of at three. Thank you.
      data: |
        {"child": "Ben Achterberg", "class": "Year 5", "reason": null, "absence": "early_pickup", "return_date": null}
- schema: |
    {status: "lost" | "found" | "reunited", animal: "dog" | "cat" | "bird" | "rabbit", name: string?, place: string?, microchipped: boolean?, reward: number?}
  records:
    - text: |
        PLEASE SHARE. Our beagle Biscuit slipped his lead at Fenwick Park. He's chipped. Two hundred pounds to whoever brings him home.
      data: |
        {"status": "lost", "animal": "dog", "name": "Biscuit", "place": "Fenwick Park", "microchipped": true, "reward": 200}
    - text: |
        Anyone missing a tabby? She's been living in our shed on Alder Street. Vet scanned her and there's nothing. The kids are calling her Toast but no idea of her real name.
      data: |
        {"status": "found", "animal": "cat", "name": null, "place": "Alder Street", "microchipped": false, "reward": null}
    - text: |
        UPDATE: Kiwi is back on his perch!! Thank you all for looking up at trees for three days. Never thought I'd cry over a budgie.
      data: |
        {"status": "reunited", "animal": "bird", "name": "Kiwi", "place": null, "microchipped": null, "reward": null}
- schema: |
    {service: "internet" | "mobile" | "tv" | "landline", problem: "outage" | "slow" | "billing", churn_risk: boolean (says that they may leave), restarted_equipment: boolean?, town: string?}
  records:
    - text: |
        @Brightwire no broadband at all in Kendal since breakfast. Yes I've turned the router off and on. One more day of this and I'm going to Fibra.
      data: |
        {"service": "internet", "problem": "outage", "churn_risk": true, "restarted_equipment": true, "town": "Kendal"}
    - text: |
        @Brightwire you've charged me twice for my SIM plan this month. Been happy with you for years so I'm sure it's a slip, can you look?
      data: |
        {"service": "mobile", "problem": "billing", "churn_risk": false, "restarted_equipment": null, "town": null}
    - text: |
        the tv box takes a full minute to change channel lately. haven't tried unplugging it yet, is that the fix? in Dundee if it matters
      data: |
        {"service": "tv", "problem": "slow", "churn_risk": false, "restarted_equipment": false, "town": "Dundee"}
- schema: |
    {intent: "offer" | "availability" | "question" | "withdraw", offered_price: number?, handover: "collect" | "post" | null, payment: "cash" | "bank_transfer" | "paypal" | null}
  records:
    - text: |
        I know you've got it at 150 but would you take one twenty? Can come round with the van tonight, notes in hand.
      data: |
        {"intent": "offer", "offered_price": 120, "handover": "collect", "payment": "cash"}
    - text: |
        Hiya is the cot still going? Saw it listed at £40 last week. You'd have to mail it as I'm up in Orkney.
      data: |
        {"intent": "availability", "offered_price": null, "handover": "post", "payment": null}
    - text: |
        Sorry to mess you about, I measured again and it won't go up our stairs. Please let the next person have it.
      data: |
        {"intent": "withdraw", "offered_price": null, "handover": null, "payment": null}
    - text: |
        Does the camera come with its charger and is there any fungus in the lens? If I go ahead I'd use PayPal.
      data: |
        {"intent": "question", "offered_price": null, "handover": null, "payment": "paypal"}
- schema: |
    {away_reason: "holiday" | "parental_leave" | "conference" | "left_company" | null, back_on: date?, checks_email: boolean?, cover_name: string?, cover_email: email?}
  records:
    - text: |
        I'm on a beach from 5 to 16 August 2024, at my desk again on the 19th. My phone is staying in a drawer and mail won't be read. For anything pressing try Nadia Brandt (nadia@example.com).
      data: |
        {"away_reason": "holiday", "back_on": "2024-08-19", "checks_email": false, "cover_name": "Nadia Brandt", "cover_email": "nadia@example.com"}
    - text: |
        After eleven years I have moved on from Corvid Labs, and nobody monitors this inbox. Please write to accounts@example.org instead. Best, Paul Ferreira
      data: |
        {"away_reason": "left_company", "back_on": null, "checks_email": false, "cover_name": null, "cover_email": "accounts@example.org"}
    - text: |
        Absente du bureau, je serai de retour le 3 février 2025. Je lirai mes messages chaque soir. En cas d'urgence, voyez avec Yann Le Goff.
      data: |
        {"away_reason": null, "back_on": "2025-02-03", "checks_email": true, "cover_name": "Yann Le Goff", "cover_email": null}
- schema: |
    {medication: string, dose: string? (the dose taken now), request: "refill" | "change_dose" | "stop" | "question", side_effects: [string], tablets_left: integer?, pharmacy: string?}
  records:
    - text: |
        Down to my last four sertraline. I went from 50 mg to 100 mg in May and have had no trouble on it. Could you send another lot to Millgate Pharmacy?
      data: |
        {"medication": "sertraline", "dose": "100 mg", "request": "refill", "side_effects": [], "tablets_left": 4, "pharmacy": "Millgate Pharmacy"}
    - text: |
        Since starting amlodipine I've had swollen ankles and flushing, though not the dizziness you warned about. I'd like to come off it altogether.
      data: |
        {"medication": "amlodipine", "dose": null, "request": "stop", "side_effects": ["swollen ankles", "flushing"], "tablets_left": null, "pharmacy": null}
    - text: |
        The 10 mg of omeprazole isn't holding the heartburn. Could we try 20 mg? I took the last one this morning.
      data: |
        {"medication": "omeprazole", "dose": "10 mg", "request": "change_dose", "side_effects": [], "tablets_left": 0, "pharmacy": null}
- schema: |
    {emotion: "joy" | "sadness" | "anger" | "fear" | "surprise", topic: "work" | "family" | "sport" | "travel" | "health", hashtags: [string], mentions: [string], asks_for_advice: boolean}
  records:
    - text: |
        SEVEN YEARS and we're finally promoted!!! hugging strangers in row F with @dev_okoro and @lil_marsh #UpTheMillers #champions
      data: |
        {"emotion": "joy", "topic": "sport", "hashtags": ["#UpTheMillers", "#champions"], "mentions": ["@dev_okoro", "@lil_marsh"], "asks_for_advice": false}
    - text: |
        biopsy results tomorrow and I can't stop shaking. how do you all get through the night before? any tips welcome
      data: |
        {"emotion": "fear", "topic": "health", "hashtags": [], "mentions": [], "asks_for_advice": true}
    - text: |
        Mi jefe ha presentado MI proyecto como suyo. Otra vez. Me hierve la sangre. ¿Qué haríais vosotros en mi lugar? #harta
      data: |
        {"emotion": "anger", "topic": "work", "hashtags": ["#harta"], "mentions": [], "asks_for_advice": true}
- schema: |
    {issue: "unrecognised_charge" | "lost_card" | "duplicate_charge" | "atm_error", amount: number? (the sum in dispute), merchant: string?, has_card: boolean?, card_frozen: boolean?, date: date? (of the transaction)}
  records:
    - text: |
        There's 89.99 to Zentro Digital on 12 June 2025 and I've never heard of them. Card's here in my purse. I locked it in the app just now, 14 June.
      data: |
        {"issue": "unrecognised_charge", "amount": 89.99, "merchant": "Zentro Digital", "has_card": true, "card_frozen": true, "date": "2025-06-12"}
    - text: |
        Asked the machine for 200, it gave me 150, and the full amount has left my account. At least it spat the card back out.
      data: |
        {"issue": "atm_error", "amount": 50, "merchant": null, "has_card": true, "card_frozen": null, "date": null}
    - text: |
        think I left my debit card in a taxi. nothing odd on the statement so far. haven't blocked it because I can't remember my login
      data: |
        {"issue": "lost_card", "amount": null, "merchant": null, "has_card": false, "card_frozen": false, "date": null}
- schema: |
    {interest: "interested" | "not_interested" | "later", current_employer: string?, salary_expectation: integer?, work_mode: "remote" | "hybrid" | "onsite" | null, notice_weeks: integer?, needs_visa: boolean?}
  records:
    - text: |
        Thanks Gemma, yes let's talk. I'm on 62k at Halden Systems and would move for 75k. Two days in the office, three at home is ideal. Four weeks' notice, and I'm a citizen so no sponsorship.
      data: |
        {"interest": "interested", "current_employer": "Halden Systems", "salary_expectation": 75000, "work_mode": "hybrid", "notice_weeks": 4, "needs_visa": false}
    - text: |
        Orbital Foods sounds great, but I'm mid-project. Try me again after summer? Bear in mind you would have to sponsor my work permit.
      data: |
        {"interest": "later", "current_employer": null, "salary_expectation": null, "work_mode": null, "notice_weeks": null, "needs_visa": true}
    - text: |
        Appreciate it but I'll pass. I only take jobs I can do entirely from home, and I'm very happy at Pinewick.
      data: |
        {"interest": "not_interested", "current_employer": "Pinewick", "salary_expectation": null, "work_mode": "remote", "notice_weeks": null, "needs_visa": null}
- schema: |
    {issue: "pothole" | "streetlight" | "missed_bin" | "fly_tipping" | "noise", location: string?, anyone_hurt: boolean?, wants_reply: boolean?, previous_reference: string?}
  records:
    - text: |
        A crater has opened outside 18 Weaver's Row. A cyclist came off there yesterday and broke her wrist. I reported it already (HW-20931). Ring me and tell me when it'll be filled.
      data: |
        {"issue": "pothole", "location": "18 Weaver's Row", "anyone_hurt": true, "wants_reply": true, "previous_reference": "HW-20931"}
    - text: |
        Someone's dumped two mattresses and a fridge in Cobb Lane. I live on Mill Road and pass it daily. No need to get back to me.
      data: |
        {"issue": "fly_tipping", "location": "Cobb Lane", "anyone_hurt": null, "wants_reply": false, "previous_reference": null}
    - text: |
        De lantaarnpaal voor ons huis doet het al twee weken niet. Gelukkig is er nog niemand gevallen of gewond geraakt. Graag hoor ik van u.
      data: |
        {"issue": "streetlight", "location": null, "anyone_hurt": false, "wants_reply": true, "previous_reference": null}
- schema: |
    {pet_name: string?, species: "dog" | "cat" | "rabbit" | "horse" | null, eating: boolean?, drinking: boolean?, times_vomited: integer?, trend: "better" | "same" | "worse" | null}
  records:
    - text: |
        Luna (our spaniel) is far brighter than yesterday. Cleared her bowl, lapping up water, and only threw up the once.
      data: |
        {"pet_name": "Luna", "species": "dog", "eating": true, "drinking": true, "times_vomited": 1, "trend": "better"}
    - text: |
        He's gone downhill since we saw you. Won't touch food, not even tuna, and just hides behind the sofa. He hasn't been sick at all.
      data: |
        {"pet_name": null, "species": null, "eating": false, "drinking": null, "times_vomited": 0, "trend": "worse"}
    - text: |
        No change with Clover, I'm afraid. She nibbles her hay but the water bottle's still full. Should a bunny her age be this quiet?
      data: |
        {"pet_name": "Clover", "species": "rabbit", "eating": true, "drinking": false, "times_vomited": null, "trend": "same"}
- schema: |
    {plan: "cinema" | "dinner" | "drinks" | "walk" | "gym", day: "mon" | "tue" | "wed" | "thu" | "fri" | "sat" | "sun" | null, time: string? (24-hour HH:MM), meeting_point: string?, booked: boolean?}
  records:
    - text: |
        ok scrap friday, film's on saturday at quarter to eight in the evening. got our tickets already. see you at the Regal foyer
      data: |
        {"plan": "cinema", "day": "sat", "time": "19:45", "meeting_point": "the Regal foyer", "booked": true}
    - text: |
        we should get a pint sometime soon!! it's been ages. I haven't reserved anywhere, just tell me when you're free
      data: |
        {"plan": "drinks", "day": null, "time": null, "meeting_point": null, "booked": false}
    - text: |
        Spacer w niedzielę? Spotkajmy się o wpół do dziesiątej rano, potem pójdziemy nad jezioro. Weź wygodne buty!
      data: |
        {"plan": "walk", "day": "sun", "time": "09:30", "meeting_point": null, "booked": null}
- schema: |
    {is_scam: boolean, claims_to_be: "bank" | "courier" | "relative" | "government" | "clinic" | null, asks_for: ["money" | "password" | "card_details" | "confirmation"], link: string?, deadline_hours: integer?}
  records:
    - text: |
        Hi mum its me, dropped my phone in the loo this is my new number. dont call. can u send 850 to my friends account for rent, need it in the next two hours xx
      data: |
        {"is_scam": true, "claims_to_be": "relative", "asks_for": ["money"], "link": null, "deadline_hours": 2}
    - text: |
        Reminder from Elm Surgery: you are booked with the nurse on Tuesday at 10:20. Reply Y to say you're coming. We never ask for payment by text.
      data: |
        {"is_scam": false, "claims_to_be": "clinic", "asks_for": ["confirmation"], "link": null, "deadline_hours": null}
    - text: |
        Your parcel is HOLD at our depot. Enter you card number and email password at redeliver.example.net/x9 within one day or it will destroyed.
      data: |
        {"is_scam": true, "claims_to_be": "courier", "asks_for": ["card_details", "password"], "link": "redeliver.example.net/x9", "deadline_hours": 24}
- schema: |
    {cancel_reason: "price" | "moving" | "not_using" | "competitor" | "quality" | null, effective: "immediately" | "end_of_period" | null, open_to_offer: boolean?, member_number: string?, wants_data_deleted: boolean?}
  records:
    - text: |
        Member 004417. Nothing wrong with the boxes, I just can't stretch to it since the increase. Let it run out what I've paid for. If you could do the old rate I'd think again.
      data: |
        {"cancel_reason": "price", "effective": "end_of_period", "open_to_offer": true, "member_number": "004417", "wants_data_deleted": null}
    - text: |
        Close my account today and wipe everything you hold on me. Don't send me discounts, my mind is made up.
      data: |
        {"cancel_reason": null, "effective": "immediately", "open_to_offer": false, "member_number": null, "wants_data_deleted": true}
    - text: |
        I've logged in twice since Christmas, so please end the subscription. Keep my playlists and profile, though, in case I come back.
      data: |
        {"cancel_reason": "not_using", "effective": null, "open_to_offer": null, "member_number": null, "wants_data_deleted": false}
- schema: |
    {hours_slept: number?, mood: "good" | "low" | "anxious" | null, exercised: boolean?, alcoholic_drinks: integer?, took_medication: boolean?}
  records:
    - text: |
        Check-in for Nurse Abbott: got seven and a half hours, swam twenty lengths, feeling really cheerful. Tablets taken. Stuck to lemonade at the party.
      data: |
        {"hours_slept": 7.5, "mood": "good", "exercised": true, "alcoholic_drinks": 0, "took_medication": true}
    - text: |
        Rough one. Awake half the night, on edge and worrying all day. Two beers and a whisky. Just found this morning's pills still in the box.
      data: |
        {"hours_slept": null, "mood": "anxious", "exercised": null, "alcoholic_drinks": 3, "took_medication": false}
    - text: |
        Asleep at eleven, up at five. Didn't move off the couch all day because of the knee. Will send the blood pressure numbers tomorrow.
      data: |
        {"hours_slept": 6, "mood": null, "exercised": false, "alcoholic_drinks": null, "took_medication": null}
- schema: |
    {sender: string?, booking_ref: string?, problems: ["dirty" | "no_hot_water" | "not_as_described" | "building_work" | "late_check_in"], wants: "full_refund" | "partial_refund" | "apology" | null, left_early: boolean?, threatens_legal_action: boolean}
  records:
    - text: |
        Dear Ms Calloway,
        We are just home from Seaview Cottage (booking HC-30418). The key was where you said and the place was perfectly clean, so thank you for that. However, the "sea view" in your listing is a brick wall, and from Tuesday the shower ran ice cold. We stuck it out for the whole week because the children loved the beach. I'm not asking for all of our money back, and I have no wish to involve solicitors, but I think a third would be fair.
        Regards,
        Martin Oyelaran
      data: |
        {"sender": "Martin Oyelaran", "booking_ref": "HC-30418", "problems": ["not_as_described", "no_hot_water"], "wants": "partial_refund", "left_early": false, "threatens_legal_action": false}
    - text: |
        Sehr geehrter Herr Brandl,
        wir hatten Ihre Ferienwohnung für zehn Tage gebucht und sind nach der zweiten Nacht abgereist. Ab sieben Uhr morgens wurde direkt über uns mit dem Presslufthammer gearbeitet, und in der Küche klebte noch das Fett der Vormieter. Eine Entschuldigung können Sie sich sparen. Ich erwarte den gesamten Betrag bis Monatsende auf meinem Konto, andernfalls übergebe ich die Sache meiner Anwältin.
        Katrin Seeberger
      data: |
        {"sender": "Katrin Seeberger", "booking_ref": null, "problems": ["building_work", "dirty"], "wants": "full_refund", "left_early": true, "threatens_legal_action": true}
