# Model-written and model-labelled.
- schema: |
    {meeting_date: date?, absent: [string], actions: [{owner: string?, task: string}], budget_approved: boolean?, next_meeting: date?}
  records:
    - text: |
        Allotment committee 6 Feb 2025. Present: Ana, Joe, Bev. Apologies: Karl. Budget carried 3-0. Joe to fix the gate. Bev will order compost. Ana already paid the water bill. Meet again in two weeks.
      data: |
        {"meeting_date": "2025-02-06", "absent": ["Karl"], "actions": [{"owner": "Joe", "task": "fix the gate"}, {"owner": "Bev", "task": "order compost"}], "budget_approved": true, "next_meeting": "2025-02-20"}
    - text: |
        Quick sync, everyone there. Finance threw out the budget. Someone needs to rewrite the forecast, no volunteers yet. Next: 3 April 2024.
      data: |
        {"meeting_date": null, "absent": [], "actions": [{"owner": null, "task": "rewrite the forecast"}], "budget_approved": false, "next_meeting": "2024-04-03"}
    - text: |
        Besprechung vom 12.09.2023. Frau Albers und Herr Yilmaz fehlten entschuldigt. Reiner Austausch über die Messe, es wurden keine Aufgaben verteilt.
      data: |
        {"meeting_date": "2023-09-12", "absent": ["Frau Albers", "Herr Yilmaz"], "actions": [], "budget_approved": null, "next_meeting": null}
- schema: |
    {asset: string, outcome: "fixed" | "temporary_fix" | "not_fixed" | "no_fault_found", parts_replaced: [string], labour_hours: number?, return_visit: boolean?}
  records:
    - text: |
        AHU-3 squealing. Fitted new drive belt and idler pulley, bearings checked and fine. Runs sweetly. On site 9 to 11.30. Job closed, no need to come back.
      data: |
        {"asset": "AHU-3", "outcome": "fixed", "parts_replaced": ["drive belt", "idler pulley"], "labour_hours": 2.5, "return_visit": false}
    - text: |
        Pump P-12 weeping at flange. No gasket on van so clamped and taped it, should hold a few days. Back Thurs with the part.
      data: |
        {"asset": "Pump P-12", "outcome": "temporary_fix", "parts_replaced": [], "labour_hours": null, "return_visit": true}
    - text: |
        Called to Lift B, said to be juddering. Rode it twenty times, checked rails and logs, all normal. Half an hour.
      data: |
        {"asset": "Lift B", "outcome": "no_fault_found", "parts_replaced": [], "labour_hours": 0.5, "return_visit": null}
- schema: |
    {hive: string, queen_seen: boolean?, eggs_present: boolean?, temper: "calm" | "aggressive" | null, stores: "low" | "adequate" | null, fed: boolean?, brood_frames: integer?}
  records:
    - text: |
        Hive 4: spotted her majesty on frame three. Brood across six frames, plenty of eggs. Gentle as lambs. Heavy with honey so left the syrup in the shed.
      data: |
        {"hive": "Hive 4", "queen_seen": true, "eggs_present": true, "temper": "calm", "stores": "adequate", "fed": false, "brood_frames": 6}
    - text: |
        Orchard nuc. Stung four times and followed to the car. Couldn't find the queen or a single egg. Box feels very light, gave 2 L syrup.
      data: |
        {"hive": "Orchard nuc", "queen_seen": false, "eggs_present": false, "temper": "aggressive", "stores": "low", "fed": true, "brood_frames": null}
    - text: |
        Too cold to open Hive 9, so only looked at the entrance and slid a block of fondant under the roof.
      data: |
        {"hive": "Hive 9", "queen_seen": null, "eggs_present": null, "temper": null, "stores": null, "fed": true, "brood_frames": null}
- schema: |
    {resident: string, appetite: "good" | "poor" | null, slept_well: boolean?, had_fall: boolean?, pain_score: 0-10? (the latest), family_informed: boolean?}
  records:
    - text: |
        Mrs Okafor found on floor by bed 02:10, says she slipped. Pain six out of ten, down to two after paracetamol. Awake most of night. Son phoned and updated.
      data: |
        {"resident": "Mrs Okafor", "appetite": null, "slept_well": false, "had_fall": true, "pain_score": 2, "family_informed": true}
    - text: |
        Stan snored through till seven and asked for seconds of porridge. Wobbled in the corridor but caught the rail and stayed upright. Denies any pain.
      data: |
        {"resident": "Stan", "appetite": "good", "slept_well": true, "had_fall": false, "pain_score": 0, "family_informed": null}
    - text: |
        Edith pushed lunch round the plate, two spoonfuls at most. Tried daughter twice to tell her, no answer and no voicemail.
      data: |
        {"resident": "Edith", "appetite": "poor", "slept_well": null, "had_fall": null, "pain_score": null, "family_informed": false}
- schema: |
    {stage: "discovery" | "demo" | "negotiation" | "won" | "lost", company: string, seats: integer?, competitor: string?, spoke_to_decision_maker: boolean?, objections: ["price" | "security" | "integration" | "timing"]}
  records:
    - text: |
        Call w/ Ruth at Belmont Freight, she signs the cheques. Haggling over the contract: 40 seats, down from 60. Says we're dearer than Tracklio and worries we won't talk to their ERP.
      data: |
        {"stage": "negotiation", "company": "Belmont Freight", "seats": 40, "competitor": "Tracklio", "spoke_to_decision_maker": true, "objections": ["price", "integration"]}
    - text: |
        First chat with Oaken Health, just learning their needs. Contact is an intern, has to take everything to the CIO. No concerns raised.
      data: |
        {"stage": "discovery", "company": "Oaken Health", "seats": null, "competitor": null, "spoke_to_decision_maker": false, "objections": []}
    - text: |
        Signed!! Marrow & Finch LLP, twenty-five licences. Paperwork came back this morning with no quibbles. Handing to onboarding.
      data: |
        {"stage": "won", "company": "Marrow & Finch LLP", "seats": 25, "competitor": null, "spoke_to_decision_maker": null, "objections": []}
- schema: |
    {sightings: [{species: string, count: integer?}], habitat: "wetland" | "woodland" | "coast" | "farmland" | "urban" | null, wind: "calm" | "breezy" | "strong" | null, breeding_evidence: boolean?}
  records:
    - text: |
        Reedbed hide, not a breath of air. A pair of bearded tits carrying food to a nest, a lone bittern, and lots of coots. No sign of the harrier.
      data: |
        {"sightings": [{"species": "bearded tits", "count": 2}, {"species": "bittern", "count": 1}, {"species": "coots", "count": null}], "habitat": "wetland", "wind": "calm", "breeding_evidence": true}
    - text: |
        Blowing a gale on the shingle, could barely stand in the sea spray. Hoped for skuas, saw nothing whatsoever in two hours.
      data: |
        {"sightings": [], "habitat": "coast", "wind": "strong", "breeding_evidence": null}
    - text: |
        Eleven waxwings in the supermarket car park, town centre. Just winter visitors passing through, no pairing or nesting behaviour.
      data: |
        {"sightings": [{"species": "waxwings", "count": 11}], "habitat": "urban", "wind": null, "breeding_evidence": false}
- schema: |
    {candidate: string, recommendation: "hire" | "no_hire" | "another_round", technical: "strong" | "weak" | null, communication: "strong" | "weak" | null, years_experience: integer?, willing_to_relocate: boolean?}
  records:
    - text: |
        Farah Nasser, interviewed by Colm. A decade in embedded. Cracked the hard problem in ten minutes and explained it beautifully. Happy to move to Cork. Make the offer.
      data: |
        {"candidate": "Farah Nasser", "recommendation": "hire", "technical": "strong", "communication": "strong", "years_experience": 10, "willing_to_relocate": true}
    - text: |
        Liked Dmitri, very articulate, but we ran out of time before the coding task. Get him back in for that. He won't leave Glasgow.
      data: |
        {"candidate": "Dmitri", "recommendation": "another_round", "technical": null, "communication": "strong", "years_experience": null, "willing_to_relocate": false}
    - text: |
        Owen Pratt couldn't write a basic join despite four years as an analyst. Rambled, and I often lost the thread. It's a pass from me.
      data: |
        {"candidate": "Owen Pratt", "recommendation": "no_hire", "technical": "weak", "communication": "weak", "years_experience": 4, "willing_to_relocate": null}
- schema: |
    {kind: "injury" | "near_miss" | "property_damage", cause: "slip" | "falling_object" | "vehicle" | "chemical" | "manual_handling", injured_person: string?, wearing_ppe: boolean?, days_off: integer?, witnesses: [string]}
  records:
    - text: |
        Degreaser splashed in Tomasz Wrona's eye while decanting. His goggles were on the bench. Seen by Kim Ellery. Signed off for three days.
      data: |
        {"kind": "injury", "cause": "chemical", "injured_person": "Tomasz Wrona", "wearing_ppe": false, "days_off": 3, "witnesses": ["Kim Ellery"]}
    - text: |
        Spanner dropped from the third lift and landed a foot from Ali, who had his hard hat on. No harm to anyone or anything. Meg and Sandro saw it.
      data: |
        {"kind": "near_miss", "cause": "falling_object", "injured_person": null, "wearing_ppe": true, "days_off": null, "witnesses": ["Meg", "Sandro"]}
    - text: |
        Forklift reversed into the bay 2 shutter and buckled it. Driver unhurt, nobody else around. Logged by Pat Doyle.
      data: |
        {"kind": "property_damage", "cause": "vehicle", "injured_person": null, "wearing_ppe": null, "days_off": null, "witnesses": []}
- schema: |
    {delivered: boolean, left_with: "recipient" | "neighbour" | "safe_place" | "locker" | null, failure_reason: "nobody_home" | "refused" | "bad_address" | "no_access" | null, signed: boolean?, attempt: integer?}
  records:
    - text: |
        Second try. No answer at 14 so the lady at 16 took it in and signed the scanner. Card through door.
      data: |
        {"delivered": true, "left_with": "neighbour", "failure_reason": null, "signed": true, "attempt": 2}
    - text: |
        Customer came out, saw the box was wet and told me to take it away. Wouldn't sign anything. Returning to depot.
      data: |
        {"delivered": false, "left_with": null, "failure_reason": "refused", "signed": false, "attempt": null}
    - text: |
        Primo passaggio: il civico 48 non esiste, la via finisce al 30. Telefono spento. Riporto il pacco in magazzino.
      data: |
        {"delivered": false, "left_with": null, "failure_reason": "bad_address", "signed": null, "attempt": 1}
- schema: |
    {field: string, crop: string? (growing now), soil: "dry" | "moist" | "waterlogged" | null, pests: [string], spray_advised: boolean?}
  records:
    - text: |
        Long Acre, winter wheat after beans. Puddles standing in the tramlines. Found slugs and a few aphids but well under threshold, so leave the sprayer parked.
      data: |
        {"field": "Long Acre", "crop": "winter wheat", "soil": "waterlogged", "pests": ["slugs", "aphids"], "spray_advised": false}
    - text: |
        Walked Church Piece. The oilseed rape is crawling with pollen beetle; no weevil. Get an insecticide on this week.
      data: |
        {"field": "Church Piece", "crop": "oilseed rape", "soil": null, "pests": ["pollen beetle"], "spray_advised": true}
    - text: |
        Top Bank still bare since the barley came off. Ground like dust, cracks you could lose a boot in. Nothing moving.
      data: |
        {"field": "Top Bank", "crop": null, "soil": "dry", "pests": [], "spray_advised": null}
- schema: |
    {service: string, severity: "full_outage" | "degraded" | "no_impact", root_cause: "deploy" | "certificate" | "disk" | "vendor" | null, duration_minutes: integer?, data_lost: boolean?, resolved: boolean}
  records:
    - text: |
        checkout-api hard down 14:05 to 14:50. Suspected the release at first, but the TLS cert had expired. Renewed, all green. Every order accounted for.
      data: |
        {"service": "checkout-api", "severity": "full_outage", "root_cause": "certificate", "duration_minutes": 45, "data_lost": false, "resolved": true}
    - text: |
        Handover: search is still answering, only about five times slower than usual. No idea why yet. Night shift please keep digging.
      data: |
        {"service": "search", "severity": "degraded", "root_cause": null, "duration_minutes": null, "data_lost": null, "resolved": false}
    - text: |
        The volume on log-shipper filled up for two hours. Users noticed nothing, but those logs are gone for good. Cleared and back to normal.
      data: |
        {"service": "log-shipper", "severity": "no_impact", "root_cause": "disk", "duration_minutes": 120, "data_lost": true, "resolved": true}
- schema: |
    {body_part: "knee" | "shoulder" | "back" | "ankle" | "neck", side: "left" | "right" | "both" | null, progress: "improving" | "unchanged" | "worsening" | null, doing_exercises: boolean?, review_in_weeks: integer?, discharged: boolean}
  records:
    - text: |
        R knee, 8 wks post-op. Flexion 120, up from 95. Religious about the home programme. See again in a fortnight.
      data: |
        {"body_part": "knee", "side": "right", "progress": "improving", "doing_exercises": true, "review_in_weeks": 2, "discharged": false}
    - text: |
        Lumbar ache no better, no worse. Admits the exercise sheet is still in the car. Pt will ring to rebook.
      data: |
        {"body_part": "back", "side": null, "progress": "unchanged", "doing_exercises": false, "review_in_weeks": null, "discharged": false}
    - text: |
        Left and right shoulders now pain free, a big change from March. Back to swimming. No further appointments needed, file closed.
      data: |
        {"body_part": "shoulder", "side": "both", "progress": "improving", "doing_exercises": null, "review_in_weeks": null, "discharged": true}
- schema: |
    {room: string, ready_for_guest: boolean, missing: [string], damage: boolean?, smoked_in: boolean?, left_behind: [string]}
  records:
    - text: |
        Rm 212 reeks of cigarettes, burn hole in the duvet. Hairdryer and one bathrobe gone. Do not sell tonight.
      data: |
        {"room": "212", "ready_for_guest": false, "missing": ["Hairdryer", "bathrobe"], "damage": true, "smoked_in": true, "left_behind": []}
    - text: |
        305 done and good to go. Nothing broken, inventory all there. Guest forgot a phone charger and reading glasses, both now at reception.
      data: |
        {"room": "305", "ready_for_guest": true, "missing": [], "damage": false, "smoked_in": null, "left_behind": ["phone charger", "reading glasses"]}
    - text: |
        Habitación 118: todavía sin hacer, falta cambiar las sábanas. No huele a tabaco. El cliente se dejó un paraguas.
      data: |
        {"room": "118", "ready_for_guest": false, "missing": [], "damage": null, "smoked_in": false, "left_behind": ["paraguas"]}
- schema: |
    {activity: "run" | "ride" | "swim" | "strength" | "rest", distance_km: number? (actually covered), minutes: integer?, effort: "easy" | "moderate" | "hard" | null, niggle: string?, personal_best: boolean?}
  records:
    - text: |
        Planned 15k, jogged nine and stopped with a tight calf. Chatting pace throughout, 58 min. Nowhere near my record.
      data: |
        {"activity": "run", "distance_km": 9, "minutes": 58, "effort": "easy", "niggle": "tight calf", "personal_best": false}
    - text: |
        Forty km on the bike in an hour and ten, quickest I've ever done it. Emptied the tank, nearly threw up. Body feels fine.
      data: |
        {"activity": "ride", "distance_km": 40, "minutes": 70, "effort": "hard", "niggle": null, "personal_best": true}
    - text: |
        Squats, deadlifts and rows at lunch, three sets of eight. About three quarters of an hour including waiting for the rack.
      data: |
        {"activity": "strength", "distance_km": null, "minutes": 45, "effort": null, "niggle": null, "personal_best": null}
- schema: |
    {crew_on_site: integer?, schedule: "ahead" | "on_track" | "behind" | null, delay_causes: ["weather" | "materials" | "labour" | "equipment"], inspection: "passed" | "failed" | "pending" | null, visitors: [string]}
  records:
    - text: |
        Five brickies and two labourers in. Rained off till eleven, then the mixer packed up. Now three days adrift. Inspector Helen Marsh called and signed off the drains.
      data: |
        {"crew_on_site": 7, "schedule": "behind", "delay_causes": ["weather", "equipment"], "inspection": "passed", "visitors": ["Helen Marsh"]}
    - text: |
        Good dry day, trusses arrived when promised. We're a week further on than the programme says. Building control due tomorrow.
      data: |
        {"crew_on_site": null, "schedule": "ahead", "delay_causes": [], "inspection": "pending", "visitors": []}
    - text: |
        Only four men today, the rest off with flu, which held us up. Firestopping rejected by the inspector, to be redone.
      data: |
        {"crew_on_site": 4, "schedule": null, "delay_causes": ["labour"], "inspection": "failed", "visitors": []}
- schema: |
    {caller: string?, for: string?, callback_wanted: boolean?, phone: string? (the number to ring), urgent: boolean?, summary: string (one short sentence)}
  records:
    - text: |
        Jo - Martin Achebe rang, the survey found damp and the buyer may pull out. Ring him ASAP on 07700 900412, not the office line 01632 960118.
      data: |
        {"caller": "Martin Achebe", "for": "Jo", "callback_wanted": true, "phone": "07700 900412", "urgent": true, "summary": "The survey found damp and the buyer may withdraw."}
    - text: |
        For Dr Singh: someone from the framer's called to say your picture's ready. No hurry, and no need to ring them.
      data: |
        {"caller": null, "for": "Dr Singh", "callback_wanted": false, "phone": null, "urgent": false, "summary": "The picture is ready at the framer's."}
    - text: |
        Bettina Roth phoned about 3ish. Says the choir has moved to the church hall this week as the school is being painted.
      data: |
        {"caller": "Bettina Roth", "for": null, "callback_wanted": null, "phone": null, "urgent": null, "summary": "Choir is in the church hall this week."}
- schema: |
    {student: string, homework: "done" | "partial" | "not_done" | null, behaviour: "good" | "disruptive" | null, struggles_with: [string], contact_parents: boolean?, test_percent: integer?}
  records:
    - text: |
        Imran got through half the worksheet at home. Secure on decimals now, still lost with fractions and long division. A delight in class. Quiz 14/20. No need to ring home.
      data: |
        {"student": "Imran", "homework": "partial", "behaviour": "good", "struggles_with": ["fractions", "long division"], "contact_parents": false, "test_percent": 70}
    - text: |
        Chloe shouted over Max all lesson and threw a rubber. Third week with nothing handed in. I'll phone her dad tonight.
      data: |
        {"student": "Chloe", "homework": "not_done", "behaviour": "disruptive", "struggles_with": [], "contact_parents": true, "test_percent": null}
    - text: |
        Full marks for Sefa on the spelling test. Reading aloud is fluent, although handwriting remains a real battle.
      data: |
        {"student": "Sefa", "homework": null, "behaviour": null, "struggles_with": ["handwriting"], "contact_parents": null, "test_percent": 100}
- schema: |
    {tree: string, condition: "healthy" | "declining" | "dead", work: "none" | "prune" | "fell" | "monitor", height_m: number?, protected: boolean?, near_power_lines: boolean?}
  records:
    - text: |
        T14 ash, approx eighteen metres. Crown thinning badly, worse than last year. Wires run through the top. No preservation order. Take it down.
      data: |
        {"tree": "ash", "condition": "declining", "work": "fell", "height_m": 18, "protected": false, "near_power_lines": true}
    - text: |
        Fine vigorous beech, 4 m from the garage, covered by a preservation order. Just shorten the two limbs over the drive.
      data: |
        {"tree": "beech", "condition": "healthy", "work": "prune", "height_m": null, "protected": true, "near_power_lines": null}
    - text: |
        Standing elm, no life in it for years, 9 m. Middle of an empty field, far from any cables. Good for woodpeckers, leave as is.
      data: |
        {"tree": "elm", "condition": "dead", "work": "none", "height_m": 9, "protected": null, "near_power_lines": false}
- schema: |
    {done: [string], blocked: boolean, waiting_on: string? (a person or team), will_meet_deadline: boolean?}
  records:
    - text: |
        Yesterday finished the export button and the login tests. Today starting on invoices. Nothing in my way, Friday's release looks safe.
      data: |
        {"done": ["export button", "login tests"], "blocked": false, "waiting_on": null, "will_meet_deadline": true}
    - text: |
        Nothing shipped. Can't touch the migration until Platform Security grants access; Raj has chased twice for me. We're going to miss the 30th.
      data: |
        {"done": [], "blocked": true, "waiting_on": "Platform Security", "will_meet_deadline": false}
- schema: |
    {project: string?, status: "on_track" | "at_risk" | "cancelled" | null, launch_date: date?, action_items: [{who: string, what: string, due: date?}], hiring_approved: boolean?}
  records:
    - text: |
        Project Larkspur weekly, Tue 8 Oct 2024
        Launch was 4 Nov, now agreed for 18 Nov, and even that looks shaky unless the payment tests pass. Long argument about a second tester; Noor said no, there's no money this year.
        - Felix was going to call the bank but he's off, so Ida will call the bank, by Friday
        - Noor to update the roadmap, no date set
        - Sam sent the press pack last week, nothing more needed
        - Might redo the logo some day (parked)
      data: |
        {"project": "Project Larkspur", "status": "at_risk", "launch_date": "2024-11-18", "action_items": [{"who": "Ida", "what": "call the bank", "due": "2024-10-11"}, {"who": "Noor", "what": "update the roadmap", "due": null}], "hiring_approved": false}
    - text: |
        Reunión del 5 de marzo de 2025. Asisten Lucía, Andrés y Montse. Dirección confirma que el proyecto no sigue adelante: el cliente se ha retirado y el lanzamiento previsto para el 2 de junio queda anulado. Andrés ya informó al equipo ayer. Montse se encarga de avisar a los proveedores, como muy tarde el 12 de marzo. Lucía comenta que parte del código podría aprovecharse, pero no se decide nada al respecto.
      data: |
        {"project": null, "status": "cancelled", "launch_date": null, "action_items": [{"who": "Montse", "what": "avisar a los proveedores", "due": "2025-03-12"}], "hiring_approved": null}
