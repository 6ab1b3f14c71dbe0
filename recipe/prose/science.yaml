- schema: >-
    {drug: string, condition: string, phase: (1-4)?, participants: integer? (number randomised or
    dosed), comparator: string?, met_primary_endpoint: boolean?, side_effects: [string]}
  records:
    - text: >-
        In this phase III trial we screened 1,530 adults with chronic migraine and randomised 912 to
        velotrigan or placebo for 24 weeks; 847 completed. Monthly migraine days, the primary
        outcome, fell by 6.1 versus 3.4 (p<0.001). Constipation and dry mouth were more frequent
        with treatment. No liver toxicity was seen.
      data: >-
        {"drug": "velotrigan", "condition": "chronic migraine", "phase": 3, "participants": 912,
        "comparator": "placebo", "met_primary_endpoint": true, "side_effects": ["Constipation", "dry
        mouth"]}
    - text: >-
        Although patients given oral denaprost reported slightly better sleep, the drug did no
        better than naproxen on pain at week 12, the main measure in a mid-stage (phase 2b) study of
        knee osteoarthritis. Each of the two arms had 140 patients. Safety data will be presented
        later. A planned phase 3 has been shelved.
      data: >-
        {"drug": "denaprost", "condition": "knee osteoarthritis", "phase": 2, "participants": 280,
        "comparator": "naproxen", "met_primary_endpoint": false, "side_effects": []}
    - text: >-
        The first eighteen volunteers have now been dosed with KLX-204, an inhaled therapy for
        idiopathic pulmonary fibrosis, in an open-label, single-arm study that aims to enrol 60. So
        far the only complaint has been a transient cough. All participants may continue their usual
        pirfenidone. Results are not expected before next autumn.
      data: >-
        {"drug": "KLX-204", "condition": "idiopathic pulmonary fibrosis", "phase": null,
        "participants": 18, "comparator": null, "met_primary_endpoint": null, "side_effects":
        ["transient cough"]}

- schema: >-
    {scientific_name: string?, common_name: string?, group: "mammal" | "bird" | "amphibian" | "fish"
    | "insect" | "plant", found_in: string, length_mm: number?, named_after: string?, threats:
    [string]}
  records:
    - text: >-
        We describe Pristimantis olallae, a rain frog from the Cordillera del Cóndor, on the basis
        of eleven specimens. Adults measure 2.3 cm, smaller than the similar P. nebulosus (3.1 cm).
        The name honours the park ranger Inés Olalla. Its 40 km² range is being eroded by gold
        mining and cattle grazing; chytrid fungus was not detected.
      data: >-
        {"scientific_name": "Pristimantis olallae", "common_name": "rain frog", "group":
        "amphibian", "found_in": "Cordillera del Cóndor", "length_mm": 23, "named_after": "Inés
        Olalla", "threats": ["gold mining", "cattle grazing"]}
    - text: >-
        A beetle no one had noticed has turned up in the Knockrea Caves. Cavers call it the ghost
        weevil, and it will have to make do with that until Dr Aoife Brennan publishes a formal
        name. Blind and just four millimetres long, it feeds on roots 30 metres underground, where
        it appears quite safe from disturbance.
      data: >-
        {"scientific_name": null, "common_name": "ghost weevil", "group": "insect", "found_in":
        "Knockrea Caves", "length_mm": 4, "named_after": null, "threats": []}

- schema: >-
    {design: "randomised trial" | "cohort" | "case-control" | "cross-sectional" | "meta-analysis",
    exposure: string, outcome: string, n: integer?, effect: {measure: string?, value: number?,
    ci_low: number?, ci_high: number?} (the adjusted estimate), significant: boolean?}
  records:
    - text: >-
        We followed 48,210 nurses for a median of 14 years to examine whether night shift work
        predicts type 2 diabetes. There were 3,066 incident cases. The crude hazard ratio was 1.58
        (95% CI 1.41-1.77), which fell to 1.22 (1.08-1.38) after allowing for body mass, smoking and
        diet.
      data: >-
        {"design": "cohort", "exposure": "night shift work", "outcome": "type 2 diabetes", "n":
        48210, "effect": {"measure": "hazard ratio", "value": 1.22, "ci_low": 1.08, "ci_high":
        1.38}, "significant": true}
    - text: >-
        Four hundred patients with glioma were each matched with two healthy controls (1,200 people
        in all) and interviewed about past hair dye use. With age and occupation controlled for, the
        odds ratio was 1.07 (95% CI 0.84 to 1.36). We could not reproduce the ratio of 1.9 reported
        by an earlier cohort study.
      data: >-
        {"design": "case-control", "exposure": "hair dye use", "outcome": "glioma", "n": 1200,
        "effect": {"measure": "odds ratio", "value": 1.07, "ci_low": 0.84, "ci_high": 1.36},
        "significant": false}
    - text: >-
        This protocol sets out how we will pool published studies of green space exposure and
        childhood asthma. A search of three databases returned 2,904 records, of which 37 appear
        eligible. Two reviewers will extract estimates independently and combine them in a
        random-effects model. No results are available at this stage.
      data: >-
        {"design": "meta-analysis", "exposure": "green space exposure", "outcome": "childhood
        asthma", "n": null, "effect": {"measure": null, "value": null, "ci_low": null, "ci_high":
        null}, "significant": null}

- schema: >-
    {planet: string, host_star: string?, distance_light_years: number?, orbital_period_days:
    number?, radius_earths: number?, method: "transit" | "radial velocity" | "direct imaging" |
    null, molecules_detected: [string]}
  records:
    - text: >-
        Regular dips in the light of the red dwarf HX 4471 have revealed a planet crossing its face
        every 9.6 days. HX 4471 c lies 82 light years away and is 2.4 times as wide as Earth, with
        seven times the mass. Spectra show water vapour and methane, but a search for ammonia came
        up empty.
      data: >-
        {"planet": "HX 4471 c", "host_star": "HX 4471", "distance_light_years": 82,
        "orbital_period_days": 9.6, "radius_earths": 2.4, "method": "transit", "molecules_detected":
        ["water vapour", "methane"]}
    - text: >-
        Twelve years of Doppler measurements of a nearby star's wobble betray a giant companion,
        designated Corvane b, on a 412-day orbit. Its minimum mass is 1.8 times Jupiter's. Since it
        never transits, its size is unknown and its atmosphere cannot yet be probed, though models
        predict clouds of water. The star itself rotates every 27 days.
      data: >-
        {"planet": "Corvane b", "host_star": null, "distance_light_years": null,
        "orbital_period_days": 412, "radius_earths": null, "method": "radial velocity",
        "molecules_detected": []}

- schema: >-
    {title: string?, authors: [{name: string, affiliation: string?}], journal: string?, published:
    date?, peer_reviewed: boolean?, funders: [string]}
  records:
    - text: >-
        Bumblebees learn faster after a night's rest, report Lena Fjeld of Nordvik University and
        Omar Haddad of the Brayford Institute. Their refereed paper, "Sleep, memory and the foraging
        bee: a field test", appeared in Insect Cognition Letters on 4 April 2024, five months after
        submission. Priya Nair, who was not involved, called it elegant. The Tolland Trust paid for
        the work.
      data: >-
        {"title": "Sleep, memory and the foraging bee: a field test", "authors": [{"name": "Lena
        Fjeld", "affiliation": "Nordvik University"}, {"name": "Omar Haddad", "affiliation":
        "Brayford Institute"}], "journal": "Insect Cognition Letters", "published": "2024-04-04",
        "peer_reviewed": true, "funders": ["Tolland Trust"]}
    - text: >-
        A manuscript posted online on Aug. 19, 2025 claims that coffee grounds can strengthen roof
        tiles by a fifth. Its sole author, Wendell Achterberg, did the tests in his garage at his
        own expense, and no journal's referees have yet looked at them. Carla Mendes of Tagus
        Polytechnic said the sample of nine tiles was far too small.
      data: >-
        {"title": null, "authors": [{"name": "Wendell Achterberg", "affiliation": null}], "journal":
        null, "published": "2025-08-19", "peer_reviewed": false, "funders": []}

- schema: >-
    {site: string, period: string?, age_years: integer?, finds: [string] (from this excavation),
    dating_method: string?, lead_archaeologist: string?, human_remains: boolean?}
  records:
    - text: >-
        Diggers at Carrow Ridge have uncovered a Bronze Age grave holding the skeleton of a young
        woman, an amber necklace and a copper awl. Radiocarbon dating puts the burial at about 3,800
        years old. Director Siân Probert said it outshone the flint axe picked up nearby in 1962 by
        farmer Huw Bevan.
      data: >-
        {"site": "Carrow Ridge", "period": "Bronze Age", "age_years": 3800, "finds": ["skeleton of a
        young woman", "amber necklace", "copper awl"], "dating_method": "Radiocarbon dating",
        "lead_archaeologist": "Siân Probert", "human_remains": true}
    - text: >-
        As escavações na Quinta do Freixo revelaram vestígios da época romana: um mosaico, doze
        moedas de bronze e uma ânfora. Ao contrário do que se esperava, não apareceram sepulturas
        nem ossos humanos. A equipa de quinze estudantes, dirigida por Marta Seabra, regressa no
        verão, disse o presidente da câmara, Rui Tavares.
      data: >-
        {"site": "Quinta do Freixo", "period": "época romana", "age_years": null, "finds":
        ["mosaico", "doze moedas de bronze", "ânfora"], "dating_method": null, "lead_archaeologist":
        "Marta Seabra", "human_remains": false}

- schema: >-
    {mission: string, rocket: string?, launch_date: date?, launch_site: string?, payload_kg:
    number?, crew: [string], result: "success" | "failure" | "not yet launched"}
  records:
    - text: >-
        Two days later than its planned date of 8 February 2025, the TerraScan-3 radar satellite
        rose from Andøya Spaceport on a Skua II. The 640 kg craft reached its intended 520 km orbit
        and phoned home within the hour, flight director Ingrid Moe said. The rocket can lift up to
        1,100 kg.
      data: >-
        {"mission": "TerraScan-3", "rocket": "Skua II", "launch_date": "2025-02-10", "launch_site":
        "Andøya Spaceport", "payload_kg": 640, "crew": [], "result": "success"}
    - text: >-
        A stuck valve has kept Meridian 7 on the ground. Commander Ruth Adler, pilot Kenji Mori and
        physician Ade Balogun climbed out of their capsule on Tuesday and will try again on November
        3, 2026. Backup pilot Sean Tully stays on call. They are to spend 140 days in orbit.
      data: >-
        {"mission": "Meridian 7", "rocket": null, "launch_date": "2026-11-03", "launch_site": null,
        "payload_kg": null, "crew": ["Ruth Adler", "Kenji Mori", "Ade Balogun"], "result": "not yet
        launched"}
    - text: >-
        The uncrewed Cargo Lark 2 flight ended in the sea on 27/06/2023, when the second stage of
        its Halcyon Heavy failed to light. Some 2.5 tonnes of food and experiments were lost six
        minutes after lift-off from Cape Arden. Astronaut Mila Sorensen, waiting in orbit, said her
        crew had supplies for months.
      data: >-
        {"mission": "Cargo Lark 2", "rocket": "Halcyon Heavy", "launch_date": "2023-06-27",
        "launch_site": "Cape Arden", "payload_kg": 2500, "crew": [], "result": "failure"}

- schema: >-
    {patient: {age: integer?, sex: "male" | "female" | null}, symptoms: [string] (present, not
    denied), diagnosis: string? (the final one), treatments: [string], outcome: "recovered" |
    "improved" | "died" | null}
  records:
    - text: >-
        A 46-year-old beekeeper presented with fever, night sweats and low back pain. She denied
        cough or weight loss. Tuberculosis was suspected at first, but blood cultures established
        brucellosis, traced to unpasteurised cheese. After twelve weeks of doxycycline and
        rifampicin she was entirely well, and surgery, which had been considered, was not needed.
      data: >-
        {"patient": {"age": 46, "sex": "female"}, "symptoms": ["fever", "night sweats", "low back
        pain"], "diagnosis": "brucellosis", "treatments": ["doxycycline", "rifampicin"], "outcome":
        "recovered"}
    - text: >-
        We report a man in his seventies with double vision and unsteady gait of three weeks'
        duration, without headache. Imaging excluded stroke, and antibody tests for myasthenia were
        negative. His brother had died at 58 of a similar illness. The patient left hospital before
        a cause was found or therapy begun, and could not be traced.
      data: >-
        {"patient": {"age": null, "sex": "male"}, "symptoms": ["double vision", "unsteady gait"],
        "diagnosis": null, "treatments": [], "outcome": null}

- schema: >-
    {product: string, starting_materials: [string], catalyst: string?, solvent: string?,
    temperature_c: number?, hours: number?, yield_percent: number?}
  records:
    - text: >-
        4-Bromoanisole (5.0 mmol) and phenylboronic acid (6.0 mmol) were stirred with Pd(PPh3)4 (2
        mol%) as catalyst in dioxane at 90 °C for eighteen hours. The mixture was cooled to 20 °C,
        extracted with ethyl acetate and chromatographed to give 4-methoxybiphenyl as white plates
        (87%, purity 99%, m.p. 88 °C).
      data: >-
        {"product": "4-methoxybiphenyl", "starting_materials": ["4-Bromoanisole", "phenylboronic
        acid"], "catalyst": "Pd(PPh3)4", "solvent": "dioxane", "temperature_c": 90, "hours": 18,
        "yield_percent": 87}
    - text: >-
        We found that N-benzylideneaniline forms simply on grinding benzaldehyde with aniline in a
        mortar for 30 minutes at room temperature, with neither solvent nor catalyst. The older
        procedure, which calls for toluene at 110 °C, gives 78%; ours gave 96% and needed no
        purification beyond drying in air.
      data: >-
        {"product": "N-benzylideneaniline", "starting_materials": ["benzaldehyde", "aniline"],
        "catalyst": null, "solvent": null, "temperature_c": null, "hours": 0.5, "yield_percent": 96}

- schema: >-
    {relations: [{subject: string, effect: "activates" | "inhibits" | "binds", object: string}]
    (only those shown in this study), organism: string?, cell_type: string?, techniques: [string]}
  records:
    - text: >-
        Using co-immunoprecipitation and RNA sequencing in zebrafish cardiomyocytes, we show that
        Tarn1 physically associates with Gata4. Tarn1 also switches on nppa, whereas miR-731
        represses Tarn1. Contrary to expectation, Tarn1 had no influence on tbx5. Whether the same
        circuit operates in mice remains to be tested.
      data: >-
        {"relations": [{"subject": "Tarn1", "effect": "binds", "object": "Gata4"}, {"subject":
        "Tarn1", "effect": "activates", "object": "nppa"}, {"subject": "miR-731", "effect":
        "inhibits", "object": "Tarn1"}], "organism": "zebrafish", "cell_type": "cardiomyocytes",
        "techniques": ["co-immunoprecipitation", "RNA sequencing"]}
    - text: >-
        Earlier reports suggested that the kinase PLK9 blocks the transcription factor DREB2. We
        revisited the claim in Arabidopsis thaliana with CRISPR knockouts and western blotting, and
        detected no interaction or regulation of any kind under drought, cold or salt stress. We
        suspect that the original antibody was not specific.
      data: >-
        {"relations": [], "organism": "Arabidopsis thaliana", "cell_type": null, "techniques":
        ["CRISPR knockouts", "western blotting"]}

- schema: >-
    {disease: string, region: string?, confirmed_cases: integer?, deaths: integer?, hospitalised:
    integer?, source: string? (only if established), trend: "rising" | "stable" | "falling" | null}
  records:
    - text: >-
        Health officials in Brant County have confirmed 64 cases of Legionnaires' disease, with
        another 19 suspected. Twenty-two people needed hospital care and three have died. Genetic
        tests matched the bacteria to a hotel cooling tower, clearing a car wash that had been
        blamed. New infections have dwindled each week since it was disinfected.
      data: >-
        {"disease": "Legionnaires' disease", "region": "Brant County", "confirmed_cases": 64,
        "deaths": 3, "hospitalised": 22, "source": "a hotel cooling tower", "trend": "falling"}
    - text: >-
        Laboratory-confirmed cases of hepatitis A in the Lower Wend Valley have doubled in a week,
        from 17 to 34. No one has died. Frozen berries are one of several possibilities under
        investigation, but samples so far have been clean. Some 2,000 vaccine doses have been sent
        to pharmacies and schools.
      data: >-
        {"disease": "hepatitis A", "region": "Lower Wend Valley", "confirmed_cases": 34, "deaths":
        0, "hospitalised": null, "source": null, "trend": "rising"}
    - text: >-
        W powiecie zalewskim potwierdzono 41 zachorowań, a przyczyną jest salmonelloza, podał w
        piątek sanepid. Do szpitala trafiło dziewięć osób, nikt nie zmarł. Badania wykazały, że
        źródłem zakażenia były lody z jednej cukierni. Przebadano łącznie 120 osób. Od tygodnia
        liczba nowych przypadków utrzymuje się na tym samym poziomie.
      data: >-
        {"disease": "salmonelloza", "region": "powiecie zalewskim", "confirmed_cases": 41, "deaths":
        0, "hospitalised": 9, "source": "lody z jednej cukierni", "trend": "stable"}

- schema: >-
    {principal_investigator: string?, institution: string, funder: string, amount: number?, years:
    integer?, start_date: date?, partners: [string]}
  records:
    - text: >-
        Professor Amara Diallo of Westmere University will lead a five-year study of peatland fires,
        thanks to €2.5 million from the Halvorsen Science Fund. The university adds €300,000 of its
        own. Work begins on 1 October 2025, together with the Moorland Survey and Borealis Sensors
        Oy. Vice-chancellor Ian Roth welcomed the award, announced on 12 June.
      data: >-
        {"principal_investigator": "Amara Diallo", "institution": "Westmere University", "funder":
        "Halvorsen Science Fund", "amount": 2500000, "years": 5, "start_date": "2025-10-01",
        "partners": ["Moorland Survey", "Borealis Sensors Oy"]}
    - text: >-
        The Delacroix Foundation, which gives away some $40 million a year, has made an undisclosed
        grant to the Red Mesa College of Mines for research on recycling magnets. The money will
        cover two doctoral students for 36 months. A project leader is still being recruited, said
        college spokeswoman Joanne Yazzie.
      data: >-
        {"principal_investigator": null, "institution": "Red Mesa College of Mines", "funder":
        "Delacroix Foundation", "amount": null, "years": 3, "start_date": null, "partners": []}

- schema: >-
    {min_age: integer?, max_age: integer?, inclusion: [string] (other than age), exclusion:
    [string], visits: integer?, payment: number? (total), healthy_volunteers_accepted: boolean?,
    contact_email: email?}
  records:
    - text: >-
        Can't sleep? We are looking for people aged 25 to 60 with insomnia for at least three months
        and access to a smartphone. You cannot join if you have sleep apnoea or do night work, and
        we are not recruiting good sleepers. There are four clinic visits, paid at £30 each. Write
        to rest-study@example.org; complaints go to ethics@example.org.
      data: >-
        {"min_age": 25, "max_age": 60, "inclusion": ["insomnia for at least three months", "access
        to a smartphone"], "exclusion": ["sleep apnoea", "night work"], "visits": 4, "payment": 120,
        "healthy_volunteers_accepted": false, "contact_email": "rest-study@example.org"}
    - text: >-
        The Taste Lab needs 200 volunteers for a single 45-minute session rating bitter drinks.
        Anyone 18 or over may take part, whether in perfect health or not; there is no upper limit
        and there are no other requirements. Sign up at the desk in the Hartley Building, room 12,
        before the end of term.
      data: >-
        {"min_age": 18, "max_age": null, "inclusion": [], "exclusion": [], "visits": 1, "payment":
        null, "healthy_volunteers_accepted": true, "contact_email": null}

- schema: >-
    {material: string, application: string?, measurements: [{property: string, value: number, unit:
    string?}] (of the new material only), limitation: string?, plain_summary: string (one sentence
    for a lay reader)}
  records:
    - text: >-
        We present a lignin-derived carbon aerogel for building insulation. It has a density of 18
        mg/cm3 and a thermal conductivity of 0.021 W/mK, against 0.035 W/mK for mineral wool.
        Samples were pyrolysed at 800 °C for two hours. The chief obstacle to adoption is its
        brittleness in humid air.
      data: >-
        {"material": "lignin-derived carbon aerogel", "application": "building insulation",
        "measurements": [{"property": "density", "value": 18, "unit": "mg/cm3"}, {"property":
        "thermal conductivity", "value": 0.021, "unit": "W/mK"}], "limitation": "brittleness in
        humid air", "plain_summary": "A very light material made from lignin keeps heat in better
        than mineral wool."}
    - text: >-
        Thin films of barium zirconium selenide were grown for the first time, by sputtering onto
        sapphire. The films show a band gap of 1.42 eV and a refractive index of 3.1, and were
        unchanged after 90 days on the bench. For comparison, the corresponding sulfide has a gap of
        1.8 eV.
      data: >-
        {"material": "barium zirconium selenide", "application": null, "measurements": [{"property":
        "band gap", "value": 1.42, "unit": "eV"}, {"property": "refractive index", "value": 3.1,
        "unit": null}], "limitation": null, "plain_summary": "Researchers made the first thin films
        of a selenium compound and found them stable."}

- schema: >-
    {paper_title: string, notice: "retraction" | "correction" | "expression of concern", reason:
    string?, misconduct_found: boolean?, authors_agreeing: [string], authors_disagreeing: [string],
    notice_date: date?}
  records:
    - text: >-
        18 September 2023. The editors withdraw "Dietary zinc reverses hearing loss in aged rats",
        published 2 May 2019, because of duplicated images in Figures 2 and 4. A university inquiry
        concluded that they had been deliberately falsified. H. Lindgren and P. Osei accept this
        decision; R. T. Calloway does not. M. Zhou could not be reached.
      data: >-
        {"paper_title": "Dietary zinc reverses hearing loss in aged rats", "notice": "retraction",
        "reason": "duplicated images in Figures 2 and 4", "misconduct_found": true,
        "authors_agreeing": ["H. Lindgren", "P. Osei"], "authors_disagreeing": ["R. T. Calloway"],
        "notice_date": "2023-09-18"}
    - text: >-
        Readers are advised to treat with caution the article "Handwriting predicts honesty:
        evidence from 12 countries" (vol. 41, 7 March 2021) while we look into questions about the
        origin of the survey data. The paper has not been retracted, and no conclusion has been
        reached about anyone's conduct. The corresponding author, Beatrix Nagy, has been informed.
      data: >-
        {"paper_title": "Handwriting predicts honesty: evidence from 12 countries", "notice":
        "expression of concern", "reason": "questions about the origin of the survey data",
        "misconduct_found": null, "authors_agreeing": [], "authors_disagreeing": [], "notice_date":
        null}

- schema: >-
    {crop: string, location: string?, seasons: integer?, treatments: [{name: string, yield_t_ha:
    number?}], best_treatment: string?, irrigated: boolean?}
  records:
    - text: >-
        Over three seasons at Wongara Research Station, rain-fed durum wheat was grown after
        different break crops. Yield averaged 3.9 t/ha after chickpea, 3.4 t/ha after canola and 2.8
        t/ha after bare fallow. The plots sown after lupin were lost to hail and not harvested. The
        district average is 2.6 t/ha.
      data: >-
        {"crop": "durum wheat", "location": "Wongara Research Station", "seasons": 3, "treatments":
        [{"name": "chickpea", "yield_t_ha": 3.9}, {"name": "canola", "yield_t_ha": 3.4}, {"name":
        "bare fallow", "yield_t_ha": 2.8}, {"name": "lupin", "yield_t_ha": null}], "best_treatment":
        "chickpea", "irrigated": false}
    - text: >-
        Potato plots were covered with either straw mulch or black film and watered by drip line
        twice a week. In this single-season experiment, tuber yields could not be told apart, and
        neither cover can be recommended over the other. Soil under the film was 2.4 degrees warmer.
        Seed was planted at 2.5 t/ha.
      data: >-
        {"crop": "Potato", "location": null, "seasons": 1, "treatments": [{"name": "straw mulch",
        "yield_t_ha": null}, {"name": "black film", "yield_t_ha": null}], "best_treatment": null,
        "irrigated": true}

- schema: >-
    {species: string, survey_year: integer?, count: integer?, previous_count: integer?, direction:
    "up" | "down" | "unchanged" | null, survey_methods: [string], causes: [string] (of the change)}
  records:
    - text: >-
        The 2024 census of grey seals on the Skerrin Isles, made with drone photography and boat
        counts, found 2,310 animals, compared with 2,940 five years before. Wardens put the
        difference down to winter storms and entanglement in nets. Tests ruled out bird flu, which
        killed 800 gannets on the same islands.
      data: >-
        {"species": "grey seals", "survey_year": 2024, "count": 2310, "previous_count": 2940,
        "direction": "down", "survey_methods": ["drone photography", "boat counts"], "causes":
        ["winter storms", "entanglement in nets"]}
    - text: >-
        För första gången har lodjur räknats i Storåsens naturreservat. Med hjälp av viltkameror och
        snöspårning hittade forskarna fjorton djur under 2023. Eftersom ingen tidigare inventering
        finns går det inte att säga om stammen ökar eller minskar. I området, som skyddades 1998,
        lever också omkring 300 älgar.
      data: >-
        {"species": "lodjur", "survey_year": 2023, "count": 14, "previous_count": null, "direction":
        null, "survey_methods": ["viltkameror", "snöspårning"], "causes": []}

- schema: >-
    {subjects: string, sample_size: integer? (after exclusions), preregistered: boolean?,
    hypothesis_supported: boolean?, p_value: number?, data_url: string?}
  records:
    - text: >-
        Does a tidy desk make people more generous? Following a plan lodged publicly in advance, we
        tested 426 undergraduates and dropped 31 who guessed the purpose, leaving 395. Donations did
        not differ between tidy and messy rooms (p = .62), in contrast to the original report (p =
        .03). Data: https://data.example.org/tidy42.
      data: >-
        {"subjects": "undergraduates", "sample_size": 395, "preregistered": true,
        "hypothesis_supported": false, "p_value": 0.62, "data_url":
        "https://data.example.org/tidy42"}
    - text: >-
        We predicted that bilingual toddlers would notice a changed rule sooner than published norms
        suggest, and they did, by about two trials. Fifty-eight children aged 24 to 30 months took
        part, and all were included in the analysis. To protect the families, recordings will not be
        shared. The lab's other work is described at https://babylab.example.edu.
      data: >-
        {"subjects": "bilingual toddlers", "sample_size": 58, "preregistered": null,
        "hypothesis_supported": true, "p_value": null, "data_url": null}

- schema: >-
    {volcano: string, date: date?, plume_height_m: integer?, alert_level: string? (now in force),
    lava_observed: boolean?, ashfall_in: [string], exclusion_radius_km: number?}
  records:
    - text: >-
        Bulletin 44, issued 7 May 2022. Mount Serapi (2,870 m) erupted yesterday at 21:14, sending
        ash 3.5 km above the crater. Ash fell on Kalibaru and Tanjung Sari, while Wonorejo, upwind,
        was spared. Cameras showed no lava. The alert has been raised from Yellow to Orange, and the
        no-go zone widened from 2 to 5 km.
      data: >-
        {"volcano": "Mount Serapi", "date": "2022-05-06", "plume_height_m": 3500, "alert_level":
        "Orange", "lava_observed": false, "ashfall_in": ["Kalibaru", "Tanjung Sari"],
        "exclusion_radius_km": 5}
    - text: >-
        A glowing tongue of molten rock crept 600 metres down the north flank of Pico Negro on 23
        January 2021, stopping 4 km short of the village of Las Eras. The observatory reported no
        ash or plume and described the activity as gentle. Roads remain open, and sulphur dioxide
        output is about 900 tonnes a day.
      data: >-
        {"volcano": "Pico Negro", "date": "2021-01-23", "plume_height_m": null, "alert_level": null,
        "lava_observed": true, "ashfall_in": [], "exclusion_radius_km": null}

- schema: >-
    {test_name: string, detects: string, specimen: "blood" | "saliva" | "urine" | "breath" | "stool"
    | null, sensitivity: number?, specificity: number?, minutes_to_result: integer?, approved:
    boolean?}
  records:
    - text: >-
        A finger-prick is all that SeptaQuick needs to flag neonatal sepsis in a quarter of an hour,
        where culture takes two days. Among 730 babies it caught 94% of true infections and
        correctly cleared 88.5% of the uninfected. Regulators have yet to authorise it, so for now
        it is for research only.
      data: >-
        {"test_name": "SeptaQuick", "detects": "neonatal sepsis", "specimen": "blood",
        "sensitivity": 94, "specificity": 88.5, "minutes_to_result": 15, "approved": false}
    - text: >-
        Patients blow into a tube for two minutes, and the sample is posted to a laboratory. That is
        the whole of the AeroPyl test for Helicobacter pylori, which was cleared for sale last
        month. Its maker quotes a specificity of 97 per cent; the stool test that it hopes to
        replace has a sensitivity of 91 per cent.
      data: >-
        {"test_name": "AeroPyl", "detects": "Helicobacter pylori", "specimen": "breath",
        "sensitivity": null, "specificity": 97, "minutes_to_result": null, "approved": true}

- schema: >-
    {candidate: string, thesis_title: string, degree: string?, defence_date: date?, supervisors:
    [string], examiners: [string], open_to_public: boolean?}
  records:
    - text: >-
        Sanna Korpela will defend her PhD thesis, Ice on the Wire: Forecasting Frost Loads on Power
        Lines, on Friday 13 December 2024 in Hall B. The opponent is Gordon Leith. The work,
        submitted on 2 September, was guided by Matti Rautio and Elif Demir. Everyone is welcome,
        and coffee will be served.
      data: >-
        {"candidate": "Sanna Korpela", "thesis_title": "Ice on the Wire: Forecasting Frost Loads on
        Power Lines", "degree": "PhD", "defence_date": "2024-12-13", "supervisors": ["Matti Rautio",
        "Elif Demir"], "examiners": ["Gordon Leith"], "open_to_public": true}
    - text: >-
        Julien Marchetti soutiendra sa thèse de doctorat, intitulée « Vieillissement des batteries
        au sodium en climat tropical », le 5 mars 2025. Les travaux ont été dirigés par Hélène
        Vasseur. En raison d'un accord de confidentialité avec un industriel, la soutenance se
        tiendra à huis clos. La composition du jury sera annoncée le 20 février.
      data: >-
        {"candidate": "Julien Marchetti", "thesis_title": "Vieillissement des batteries au sodium en
        climat tropical", "degree": "doctorat", "defence_date": "2025-03-05", "supervisors":
        ["Hélène Vasseur"], "examiners": [], "open_to_public": false}
