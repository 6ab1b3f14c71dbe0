- schema: >-
    {defendant: string?, age: integer?, convicted_of: [string], acquitted_of: [string], plea:
    "guilty" | "not guilty" | null, prison_months: integer?, judge: string?, court: string?}
  records:
    - text: >-
        A bookkeeper who denied everything was jailed for three and a half years at Preston Crown
        Court yesterday. Jurors found Gail Thornber, 52, guilty of fraud and false accounting but
        cleared her of money laundering. Judge Simon Achterley said she had betrayed her employer,
        Alan Roe, 78, over six years. Nadia Khan prosecuted.
      data: >-
        {"defendant": "Gail Thornber", "age": 52, "convicted_of": ["fraud", "false accounting"],
        "acquitted_of": ["money laundering"], "plea": "not guilty", "prison_months": 42, "judge":
        "Simon Achterley", "court": "Preston Crown Court"}
    - text: >-
        A 17-year-old who cannot be named admitted criminal damage when he appeared at Exeter Youth
        Court. He had sprayed eleven parked vans. His solicitor, Tom Veale, said he was ashamed.
        Sentencing was put off for two months for reports, and he was warned that the offence can
        carry custody.
      data: >-
        {"defendant": null, "age": 17, "convicted_of": ["criminal damage"], "acquitted_of": [],
        "plea": "guilty", "prison_months": null, "judge": null, "court": "Exeter Youth Court"}
    - text: >-
        Das Landgericht Kassel hat den 44-jährigen Jens K. vom Vorwurf der Brandstiftung
        freigesprochen. Die Staatsanwaltschaft hatte vier Jahre Haft gefordert, doch nach Ansicht
        der Vorsitzenden Richterin Ute Sommer reichten die Beweise nicht aus. Der Angeklagte hatte
        sich zu Prozessbeginn für nicht schuldig erklärt. Sein Verteidiger Olaf Renz zeigte sich
        erleichtert.
      data: >-
        {"defendant": "Jens K.", "age": 44, "convicted_of": [], "acquitted_of": ["Brandstiftung"],
        "plea": "not guilty", "prison_months": null, "judge": "Ute Sommer", "court": "Landgericht
        Kassel"}

- schema: >-
    {plaintiffs: [string], defendants: [string], case_number: string?, claims: [string],
    damages_sought: number?, damages_awarded: number?, status: "pending" | "settled" | "decided" |
    "dismissed"}
  records:
    - text: >-
        Ridgeway Roofing, Inc. and its owner, Carl Stamm, must pay $640,000 to Ana Ferreira and Luis
        Ferreira, a jury decided Friday in No. 22-CV-04817. The couple had asked for $2.5 million,
        alleging negligence and breach of warranty after their ceiling fell in. Their attorney, Beth
        Lomax, said that they were relieved.
      data: >-
        {"plaintiffs": ["Ana Ferreira", "Luis Ferreira"], "defendants": ["Ridgeway Roofing, Inc.",
        "Carl Stamm"], "case_number": "22-CV-04817", "claims": ["negligence", "breach of warranty"],
        "damages_sought": 2500000, "damages_awarded": 640000, "status": "decided"}
    - text: >-
        Fizzwell Drinks Ltd is being sued for trade mark infringement by a two-person brewery, Fizz
        & Well LLP, which wants an injunction and an unspecified sum. Fizzwell, whose sales reached
        £30m last year, has 28 days to respond and says that it will not settle. The supermarket
        Costwise, which stocks both, is not a party.
      data: >-
        {"plaintiffs": ["Fizz & Well LLP"], "defendants": ["Fizzwell Drinks Ltd"], "case_number":
        null, "claims": ["trade mark infringement"], "damages_sought": null, "damages_awarded":
        null, "status": "pending"}

- schema: >-
    {product: string, company: string, units: integer?, hazard: string, models: [string] (affected
    ones), injuries: integer?, remedy: "refund" | "repair" | "replacement" | null, phone: string?}
  records:
    - text: >-
        Hearthline Appliances LLC is recalling about 86,000 QuickBoil Glass Kettles because the
        handle can detach. Models KB-170 and KB-172 are affected; the steel KB-200 is not. There
        have been 112 reports of failures, including nine people burned. Stop using the kettle and
        call 800-555-0142 to get your money back. Sold at HomeBarn for $35.
      data: >-
        {"product": "QuickBoil Glass Kettles", "company": "Hearthline Appliances LLC", "units":
        86000, "hazard": "the handle can detach", "models": ["KB-170", "KB-172"], "injuries": 9,
        "remedy": "refund", "phone": "800-555-0142"}
    - text: >-
        Safety notice from Tadpole Cycles: on every Scout Balance Bike sold since March, the front
        fork may crack. Nobody has been hurt, but please keep children off it. Take it to any
        dealer, who will fit a reinforcing collar free of charge while you wait. We cannot offer
        refunds or new bikes. Details at tadpole.example.com/fork.
      data: >-
        {"product": "Scout Balance Bike", "company": "Tadpole Cycles", "units": null, "hazard": "the
        front fork may crack", "models": [], "injuries": 0, "remedy": "repair", "phone": null}

- schema: >-
    {food: string, brand: string?, problem: "allergen" | "bacteria" | "foreign object" | "chemical",
    contaminant: string, batches: [{code: string?, best_before: date?}], retailers: [string],
    illnesses_reported: boolean?}
  records:
    - text: >-
        8 May 2024: Meadow Lane is withdrawing its Dark Chocolate Oat Bars because they contain
        peanuts, which the label does not mention. The lots are L4112 (best before 30 Nov 2024) and
        L4119 (7 Dec 2024). Lot L4125 is correctly labelled. They were sold at Costwise and
        Greenbasket. One customer has suffered a reaction.
      data: >-
        {"food": "Dark Chocolate Oat Bars", "brand": "Meadow Lane", "problem": "allergen",
        "contaminant": "peanuts", "batches": [{"code": "L4112", "best_before": "2024-11-30"},
        {"code": "L4119", "best_before": "2024-12-07"}], "retailers": ["Costwise", "Greenbasket"],
        "illnesses_reported": true}
    - text: >-
        Rappel de produit : le fromage de chèvre cendré de la marque Ferme des Aubiers, lot 2291, à
        consommer de préférence avant le 12/03/2025, est retiré de la vente en raison de la présence
        de Listeria monocytogenes. Il a été vendu chez Marché Plus Ouest du 3 au 14 février. Aucun
        malade n'a été signalé.
      data: >-
        {"food": "fromage de chèvre cendré", "brand": "Ferme des Aubiers", "problem": "bacteria",
        "contaminant": "Listeria monocytogenes", "batches": [{"code": "2291", "best_before":
        "2025-03-12"}], "retailers": ["Marché Plus Ouest"], "illnesses_reported": false}
    - text: >-
        Shoppers are told not to eat jars of Nonna Pia tomato and basil sauce, whatever the date or
        code, after pieces of glass were found on the filling line. The Food Safety Office is still
        tracing which shops received them. The brand's pesto, made at another plant, is safe. Jars
        may be returned without a receipt.
      data: >-
        {"food": "tomato and basil sauce", "brand": "Nonna Pia", "problem": "foreign object",
        "contaminant": "pieces of glass", "batches": [], "retailers": [], "illnesses_reported":
        null}

- schema: >-
    {reference: string?, applicant: string?, site_address: string, proposal: string, dwellings:
    integer? (new homes), comments_by: date?, affects_listed_building: boolean?}
  records:
    - text: >-
        NOTICE dated 3 June 2025. Application 25/01187/FUL has been made by Pike Associates as agent
        for Linden Homes (Wessex) Ltd for demolition of two bungalows and erection of fourteen flats
        at 22-24 Orchard Rise, Tilbrook, TB4 7QN. The site adjoins the Grade II listed Old Forge and
        affects its setting. Write to Civic Centre, Broad Street, by 24 June.
      data: >-
        {"reference": "25/01187/FUL", "applicant": "Linden Homes (Wessex) Ltd", "site_address":
        "22-24 Orchard Rise, Tilbrook, TB4 7QN", "proposal": "demolition of two bungalows and
        erection of fourteen flats", "dwellings": 14, "comments_by": "2025-06-24",
        "affects_listed_building": true}
    - text: >-
        The council has received a request for installation of a 20 metre telecommunications mast on
        land east of Gorse Farm, Hagg Lane, Elsworth. Plans may be seen at the library, 5 Church
        Street, during opening hours. The case officer is Dawn Petrie. The committee is expected to
        consider it on 9 October 2024; a closing date for comments will be posted.
      data: >-
        {"reference": null, "applicant": null, "site_address": "land east of Gorse Farm, Hagg Lane,
        Elsworth", "proposal": "installation of a 20 metre telecommunications mast", "dwellings":
        null, "comments_by": null, "affects_listed_building": null}

- schema: >-
    {deceased: {name: string, last_address: string?, date_of_death: date?}, executors: [string],
    solicitors: string?, claims_deadline: date?, left_will: boolean?}
  records:
    - text: >-
        MARJORIE ANNE COLLEY (Deceased). Anyone with a claim on the estate of the above, late of
        Flat 3, Rowan Court, 18 Marine Parade, Seaford BN25 2PL, formerly of 7 Kiln Road, Lewes, who
        died on 2 December 2024, must write by 21 April 2025 to Harbottle Finch LLP, solicitors for
        Peter Colley and Jean Amis, the executors of her will.
      data: >-
        {"deceased": {"name": "MARJORIE ANNE COLLEY", "last_address": "Flat 3, Rowan Court, 18
        Marine Parade, Seaford BN25 2PL", "date_of_death": "2024-12-02"}, "executors": ["Peter
        Colley", "Jean Amis"], "solicitors": "Harbottle Finch LLP", "claims_deadline": "2025-04-21",
        "left_will": true}
    - text: >-
        Relatives are sought of Tadeusz Wilk, retired welder, who died intestate on or about the
        14th day of March, 2023. No one has been appointed to administer the estate, valued at
        $61,000. Persons claiming kinship should contact the Office of the Public Trustee, 400 Court
        Street, Room 210. First published July 6, 2023.
      data: >-
        {"deceased": {"name": "Tadeusz Wilk", "last_address": null, "date_of_death": "2023-03-14"},
        "executors": [], "solicitors": null, "claims_deadline": null, "left_will": false}

- schema: >-
    {regulator: string, firm: string, penalty: number? (what must actually be paid), violation:
    string, law: string?, admitted: boolean?, will_appeal: boolean?}
  records:
    - text: >-
        The Data Standards Authority has fined Quickloan Direct Ltd £1.4 million for sending 9
        million unsolicited texts, contrary to the Electronic Marketing Act 2019. The penalty would
        have been £2 million, but the lender earned a 30% discount by accepting the findings and
        giving up its right to challenge them.
      data: >-
        {"regulator": "Data Standards Authority", "firm": "Quickloan Direct Ltd", "penalty":
        1400000, "violation": "sending 9 million unsolicited texts", "law": "Electronic Marketing
        Act 2019", "admitted": true, "will_appeal": false}
    - text: >-
        L'Autorità per il Mercato ha inflitto a Gelati Riviera S.p.A. una sanzione di 850.000 euro
        per pubblicità ingannevole, dopo un esposto dell'associazione Consumatori Uniti. Il massimo
        previsto era di cinque milioni. L'azienda respinge ogni addebito e ha già annunciato che
        presenterà ricorso al tribunale amministrativo entro sessanta giorni.
      data: >-
        {"regulator": "Autorità per il Mercato", "firm": "Gelati Riviera S.p.A.", "penalty": 850000,
        "violation": "pubblicità ingannevole", "law": null, "admitted": false, "will_appeal": true}

- schema: >-
    {appellant: string, respondent: string, result: "allowed" | "dismissed" | "allowed in part",
    majority: [string], dissenting: [string], decided: date?, sent_back: boolean (to the lower
    court), holding: string (one sentence)}
  records:
    - text: >-
        Okoro v Brightside Lettings Ltd, heard 4 March, judgment 17 May 2024. The tenant, Grace
        Okoro, succeeded on every ground of her appeal. Marsh LJ, with whom Idris LJ agreed, held
        that a notice sent by text message is not notice in writing. Penhale LJ would have upheld
        the order of Judge Cole. The case returns to the county court.
      data: >-
        {"appellant": "Grace Okoro", "respondent": "Brightside Lettings Ltd", "result": "allowed",
        "majority": ["Marsh LJ", "Idris LJ"], "dissenting": ["Penhale LJ"], "decided": "2024-05-17",
        "sent_back": true, "holding": "A notice sent by text message is not notice in writing."}
    - text: >-
        A unanimous panel on Nov. 2, 2023 affirmed the judgment that Dwight Sayers won against
        Tri-County Grain Co., ending the company's challenge and the case. Writing for herself and
        Judges Amato and Byrd, Judge Whitlow said that a waiver printed on the back of a weigh
        ticket does not bind a farmer who never saw it.
      data: >-
        {"appellant": "Tri-County Grain Co.", "respondent": "Dwight Sayers", "result": "dismissed",
        "majority": ["Amato", "Byrd", "Whitlow"], "dissenting": [], "decided": "2023-11-02",
        "sent_back": false, "holding": "A waiver on the back of a weigh ticket does not bind a
        farmer who never saw it."}

- schema: >-
    {road: string, from_date: date?, until_date: date?, reason: string?, diversion: [string] (roads,
    in order), pedestrians_allowed: boolean?, authority: string?}
  records:
    - text: >-
        Wendale County Council has made an Order, in force from 1 September 2025, closing Mill Hill
        between Park Road and the A612 for gas main replacement. The closure itself will run from 8
        to 19 September. Traffic should use Station Road, Ferry Lane and Abbey Way. The footway
        stays open throughout.
      data: >-
        {"road": "Mill Hill", "from_date": "2025-09-08", "until_date": "2025-09-19", "reason": "gas
        main replacement", "diversion": ["Station Road", "Ferry Lane", "Abbey Way"],
        "pedestrians_allowed": true, "authority": "Wendale County Council"}
    - text: >-
        EMERGENCY NOTICE. Because of a landslip, no person may go along Undercliff Drive, whether in
        a vehicle or on foot, from 27 February 2024 until further notice. There is no alternative
        route. Engineers from Geotek Ltd will inspect the slope on 4 March. Anyone who moves the
        barriers may be fined up to £1,000.
      data: >-
        {"road": "Undercliff Drive", "from_date": "2024-02-27", "until_date": null, "reason": "a
        landslip", "diversion": [], "pedestrians_allowed": false, "authority": null}

- schema: >-
    {case_name: string?, fund: number?, who_qualifies: string, max_payment: number? (per person),
    deadlines: {claim: date?, opt_out: date?, objection: date?}, proof_required: boolean?, website:
    string?}
  records:
    - text: >-
        A $9.75 million settlement has been reached in Duarte v. StreamFit, Inc. It covers U.S.
        residents charged a renewal fee between 2019 and 2022. You may get up to $85, and no
        receipts are needed. Exclude yourself or object by June 2, 2025; file a claim by July 15,
        2025 at fitsettlement.example.com. The final hearing is August 21.
      data: >-
        {"case_name": "Duarte v. StreamFit, Inc.", "fund": 9750000, "who_qualifies": "U.S. residents
        charged a renewal fee between 2019 and 2022", "max_payment": 85, "deadlines": {"claim":
        "2025-07-15", "opt_out": "2025-06-02", "objection": "2025-06-02"}, "proof_required": false,
        "website": "fitsettlement.example.com"}
    - text: >-
        Original owners of a Polarix chest freezer can be repaid for spoiled food, to a limit of
        four hundred dollars, under a deal approved on 10/03/2024. The maker has not capped its
        total outlay, and will separately pay $1.2 million in legal fees. Mail your form, with
        photographs and a sales slip, by 01/31/2025. Undocumented claims will be refused.
      data: >-
        {"case_name": null, "fund": null, "who_qualifies": "Original owners of a Polarix chest
        freezer", "max_payment": 400, "deadlines": {"claim": "2025-01-31", "opt_out": null,
        "objection": null}, "proof_required": true, "website": null}

- schema: >-
    {claimant: string, job: string?, employer: string, upheld: [string], rejected: [string],
    compensation: number?, years_of_service: integer?, reinstated: boolean?}
  records:
    - text: >-
        A forklift driver sacked by text after nineteen years at Coldstore Midlands Ltd has been
        awarded £31,420, including £6,000 for lost pension. The tribunal agreed with Marek Duda's
        complaints of unfair dismissal and unpaid holiday, but not that of age discrimination. It
        declined to order that he get his job back. Manager Lee Fox was called evasive.
      data: >-
        {"claimant": "Marek Duda", "job": "forklift driver", "employer": "Coldstore Midlands Ltd",
        "upheld": ["unfair dismissal", "unpaid holiday"], "rejected": ["age discrimination"],
        "compensation": 31420, "years_of_service": 19, "reinstated": false}
    - text: >-
        Joanna Pike, who had sought £90,000 from Verity Recruitment, lost her case in its entirety
        on Tuesday. The panel found no evidence of harassment or victimisation, and said that moving
        her desk was an ordinary management decision. Ms Pike, 38, still works for the agency as a
        payroll clerk.
      data: >-
        {"claimant": "Joanna Pike", "job": "payroll clerk", "employer": "Verity Recruitment",
        "upheld": [], "rejected": ["harassment", "victimisation"], "compensation": null,
        "years_of_service": null, "reinstated": null}

- schema: >-
    {applicant: string, premises_name: string?, premises_address: string, application: "new" |
    "variation" | "transfer", activities: [string], latest_closing: string? (24-hour HH:MM, as
    applied for), objections_by: date?}
  records:
    - text: >-
        Take notice that Copper Fox Inns Ltd, of 1 Bank Chambers, Derby, has applied to change the
        existing licence of The Drovers Arms, 46 High Street, Melby, DE7 3AA, to allow sale of
        alcohol and live music until 1.30am on Saturdays and midnight on other days, instead of
        11pm. Representations must arrive by 16 August 2024.
      data: >-
        {"applicant": "Copper Fox Inns Ltd", "premises_name": "The Drovers Arms",
        "premises_address": "46 High Street, Melby, DE7 3AA", "application": "variation",
        "activities": ["sale of alcohol", "live music"], "latest_closing": "01:30", "objections_by":
        "2024-08-16"}
    - text: >-
        I, Yusuf Karaca, applied on 5 February 2025 for a first licence for the vacant shop at Unit
        2, Canal Wharf, Stoke Road, Hanley, to provide late night refreshment. No alcohol will be
        sold. The proposed hours may be inspected at the Town Hall, Albion Square, where you can
        also learn how and when to object.
      data: >-
        {"applicant": "Yusuf Karaca", "premises_name": null, "premises_address": "Unit 2, Canal
        Wharf, Stoke Road, Hanley", "application": "new", "activities": ["late night refreshment"],
        "latest_closing": null, "objections_by": null}

- schema: >-
    {organisation: string, discovered: date?, people_affected: integer?, data_exposed: [string],
    cause: "ransomware" | "phishing" | "lost device" | "human error" | "unknown",
    free_monitoring_months: integer?}
  records:
    - text: >-
        Lakeside Orthopedics, P.C. is notifying 48,300 patients that on March 4, 2024 it learned an
        employee had been tricked by a fake login email on February 19. The mailbox held names,
        dates of birth and insurance numbers. Social Security numbers and card details were not
        involved. Two years of credit monitoring are offered at no cost through IDWatch.
      data: >-
        {"organisation": "Lakeside Orthopedics, P.C.", "discovered": "2024-03-04",
        "people_affected": 48300, "data_exposed": ["names", "dates of birth", "insurance numbers"],
        "cause": "phishing", "free_monitoring_months": 24}
    - text: >-
        Woningstichting De Linde heeft op 9 september 2024 ontdekt dat een medewerker per ongeluk
        een bestand naar de verkeerde ontvanger heeft gestuurd. Daarin stonden namen, adressen en
        telefoonnummers van ongeveer 2.700 huurders, maar geen bankgegevens. Van een hack is geen
        sprake. Het lek is op 11 september bij de toezichthouder gemeld.
      data: >-
        {"organisation": "Woningstichting De Linde", "discovered": "2024-09-09", "people_affected":
        2700, "data_exposed": ["namen", "adressen", "telefoonnummers"], "cause": "human error",
        "free_monitoring_months": null}

- schema: >-
    {practitioner: string, profession: string, panel: string?, sanction: "none" | "warning" |
    "conditions" | "suspension" | "struck off", months: integer?, findings: [string] (allegations
    proved), attended: boolean?}
  records:
    - text: >-
        The Dental Conduct Committee, proceeding in his absence, has barred dentist Howard Lisle
        from practice for a year. It found proved the charges of reusing single-use instruments and
        altering patient records; a charge of overbilling was not proved. Erasure from the register
        was considered but thought excessive, given 25 unblemished years.
      data: >-
        {"practitioner": "Howard Lisle", "profession": "dentist", "panel": "Dental Conduct
        Committee", "sanction": "suspension", "months": 12, "findings": ["reusing single-use
        instruments", "altering patient records"], "attended": false}
    - text: >-
        Architect Simone Achard wept in the hearing room as she was told that she had no case to
        answer. A former client, Brian Voss, had accused her of concealing a conflict of interest
        and of missing deadlines. The inquiry took eighteen months, and she remains free to practise
        without restriction.
      data: >-
        {"practitioner": "Simone Achard", "profession": "Architect", "panel": null, "sanction":
        "none", "months": null, "findings": [], "attended": true}

- schema: >-
    {property_address: string, borrowers: [string], lender: string? (who holds the debt now),
    amount_owed: number?, sale_date: date?, sale_place: string?, deposit: number?}
  records:
    - text: >-
        Default having occurred under a mortgage for $212,000 given by Neil Barrow and Tina Barrow
        to Homestead Funding, since assigned to Crestline Bank, N.A., on which $187,455.18 is due,
        914 Alder Court, Fairmont, MN 56031 will be auctioned at the Martin County Sheriff's Office.
        The sale set for May 6, 2025 is postponed to June 10, 2025. Bidders must bring $5,000.
      data: >-
        {"property_address": "914 Alder Court, Fairmont, MN 56031", "borrowers": ["Neil Barrow",
        "Tina Barrow"], "lender": "Crestline Bank, N.A.", "amount_owed": 187455.18, "sale_date":
        "2025-06-10", "sale_place": "Martin County Sheriff's Office", "deposit": 5000}
    - text: >-
        By order of the mortgagee in possession, Shire Mutual Building Society, the house at 3
        Tenter Close, Ossley, WF9 1RD is to be sold by public auction on the twelfth of November
        2024, with a guide price of £95,000. The venue will be announced. Enquiries to Bell &
        Crouch, 60 King Street, Wakefield.
      data: >-
        {"property_address": "3 Tenter Close, Ossley, WF9 1RD", "borrowers": [], "lender": "Shire
        Mutual Building Society", "amount_owed": null, "sale_date": "2024-11-12", "sale_place":
        null, "deposit": null}

- schema: >-
    {buyer: string, subject: string, tender_id: string?, estimated_value: number?, lots: [string],
    bids_due: date?, site_visit_mandatory: boolean?}
  records:
    - text: >-
        The Borough of Kelsall Schools Trust invites tenders for grounds maintenance, ref.
        KST/2025/014, worth an estimated £1.8m over four years. Firms may bid for any of Playing
        Fields, Tree Surgery and Winter Gritting. Questions close on 7 March and bids at noon on 21
        March 2025. A tour on 26 February is optional.
      data: >-
        {"buyer": "Borough of Kelsall Schools Trust", "subject": "grounds maintenance", "tender_id":
        "KST/2025/014", "estimated_value": 1800000, "lots": ["Playing Fields", "Tree Surgery",
        "Winter Gritting"], "bids_due": "2025-03-21", "site_visit_mandatory": false}
    - text: >-
        Gmina Brzozówka ogłasza przetarg nr ZP.271.8.2024, którego przedmiotem jest remont dachu
        szkoły podstawowej. Zamówienie nie jest podzielone na części. Wadium wynosi 10 000 zł.
        Oferty należy składać do 17 maja 2024 r., a prace zakończyć do 30 sierpnia. Oferty firm,
        które nie wezmą udziału w wizji lokalnej, zostaną odrzucone.
      data: >-
        {"buyer": "Gmina Brzozówka", "subject": "remont dachu szkoły podstawowej", "tender_id":
        "ZP.271.8.2024", "estimated_value": null, "lots": [], "bids_due": "2024-05-17",
        "site_visit_mandatory": true}

- schema: >-
    {suspects: [{name: string?, age: integer?, charges: [string]}], victim: string?, agency:
    string?, in_custody: boolean?, next_hearing: date?}
  records:
    - text: >-
        Two people were arraigned Monday over the March 2 break-in at Feldman Jewelers. Troy Maddux,
        34, is charged with burglary and possession of stolen property; Kayla Dunn, 29, only with
        conspiracy. Detective Ana Solis of the Corbin Police Department said a dropped phone led to
        them. Both are held without bail until a hearing on April 8, 2025.
      data: >-
        {"suspects": [{"name": "Troy Maddux", "age": 34, "charges": ["burglary", "possession of
        stolen property"]}, {"name": "Kayla Dunn", "age": 29, "charges": ["conspiracy"]}], "victim":
        "Feldman Jewelers", "agency": "Corbin Police Department", "in_custody": true,
        "next_hearing": "2025-04-08"}
    - text: >-
        A 41-year-old man questioned about an attack on taxi driver Imran Butt, 56, has been
        released without charge while inquiries continue, Northmoor Constabulary said. Mr Butt was
        hurt on 12 October 2024 and has since left hospital. A passer-by, Colin Reeve, who gave
        first aid, was thanked by officers.
      data: >-
        {"suspects": [{"name": null, "age": 41, "charges": []}], "victim": "Imran Butt", "agency":
        "Northmoor Constabulary", "in_custody": false, "next_hearing": null}

- schema: >-
    {company: string, meeting: "annual" | "extraordinary" | "creditors", date: date, venue: string?,
    agenda: [string], proxy_deadline: date?, online_attendance: boolean?}
  records:
    - text: >-
        Notice is given that the yearly general meeting of Thornbury Mills plc will be held at The
        Assembly Rooms, 9 Castle Street, Stroud on 22 May 2025, to receive the accounts, to re-elect
        Ann Gower and to reappoint the auditors. It will not be webcast; members must come in person
        or lodge a proxy by 20 May. Dated 17 April 2025.
      data: >-
        {"company": "Thornbury Mills plc", "meeting": "annual", "date": "2025-05-22", "venue": "The
        Assembly Rooms, 9 Castle Street, Stroud", "agenda": ["receive the accounts", "re-elect Ann
        Gower", "reappoint the auditors"], "proxy_deadline": "2025-05-20", "online_attendance":
        false}
    - text: >-
        All those owed money by Swift Scaffold (North) Limited, whose registered office is 14 Dock
        Road, Hull, are invited to meet by video call only on 9 January 2024 at 11.00. The sole
        business is to appoint a liquidator. Joining details may be had from Ms Orla Keane, who was
        instructed on 18 December 2023.
      data: >-
        {"company": "Swift Scaffold (North) Limited", "meeting": "creditors", "date": "2024-01-09",
        "venue": null, "agenda": ["appoint a liquidator"], "proxy_deadline": null,
        "online_attendance": true}

- schema: >-
    {law: string, bans: [string], exemptions: [string], in_force_from: date?, maximum_fine: number?,
    enforced_by: string?, replaces: string?}
  records:
    - text: >-
        Signed on 2 April 2024, the Quiet Neighbourhoods Bylaw applies from New Year's Day 2025 and
        supersedes the Noise Bylaw 1998. It outlaws petrol leaf blowers and private fireworks,
        though golf courses and emergency crews are excused. Electric blowers stay legal. The
        Environmental Health Unit can issue fines of $150, rising to $2,000 for repeat offenders.
      data: >-
        {"law": "Quiet Neighbourhoods Bylaw", "bans": ["petrol leaf blowers", "private fireworks"],
        "exemptions": ["golf courses", "emergency crews"], "in_force_from": "2025-01-01",
        "maximum_fine": 2000, "enforced_by": "Environmental Health Unit", "replaces": "Noise Bylaw
        1998"}
    - text: >-
        The Tenant Information Act forbids nothing, but obliges every landlord, without exception,
        to show past heating bills before a lease is signed. It passed on 11 July 2023 and will
        begin on a day that ministers have yet to choose. Penalties are left to later regulations.
        The Renters' League puts the saving at £200 a year.
      data: >-
        {"law": "Tenant Information Act", "bans": [], "exemptions": [], "in_force_from": null,
        "maximum_fine": null, "enforced_by": null, "replaces": null}

- schema: >-
    {current_name: string, proposed_name: string, petitioner: string, is_minor: boolean,
    hearing_date: date?, court: string?}
  records:
    - text: >-
        To all interested persons: Rosa Elena Quintero has filed a petition on behalf of her son,
        aged six, to change his name from Mateo Luis Harker to Mateo Luis Quintero. Objections must
        be filed by September 12, 2025. The matter will be heard on September 16, 2025 in Dept. 4 of
        the Superior Court of Alder County.
      data: >-
        {"current_name": "Mateo Luis Harker", "proposed_name": "Mateo Luis Quintero", "petitioner":
        "Rosa Elena Quintero", "is_minor": true, "hearing_date": "2025-09-16", "court": "Superior
        Court of Alder County"}
    - text: >-
        I, Winifred Obi-Clarke, a retired midwife of 8 Larch Walk, Luton, give notice that I have
        applied to be known henceforth as Winifred Adaeze Obi, and to abandon my present surname for
        all purposes. No hearing is required. Signed on 30 January 2024 in the presence of Harold
        Speight, commissioner for oaths.
      data: >-
        {"current_name": "Winifred Obi-Clarke", "proposed_name": "Winifred Adaeze Obi",
        "petitioner": "Winifred Obi-Clarke", "is_minor": false, "hearing_date": null, "court": null}
