- schema: |
    {symptoms: [string], diseases: [string], drugs: [string], procedures: [string], hospitals: [string], people: [string], medical_devices: [string], bacteria: [string]}
  records:
    - text: |
        A 58-year-old presented with night sweats, weight loss and a productive cough. Culture grew Mycobacterium tuberculosis, and isoniazid and rifampicin were started.
      data: |
        {"symptoms": ["night sweats", "weight loss", "productive cough"], "diseases": [], "drugs": ["isoniazid", "rifampicin"], "procedures": [], "hospitals": [], "people": [], "medical_devices": [], "bacteria": ["Mycobacterium tuberculosis"]}
    - text: |
        Odile Ferrand , who had a pacemaker fitted at St Aldhelm 's General Hospital last spring , is home again and back in her garden .
      data: |
        {"symptoms": [], "diseases": [], "drugs": [], "procedures": [], "hospitals": ["St Aldhelm 's General Hospital"], "people": ["Odile Ferrand"], "medical_devices": ["pacemaker"], "bacteria": []}
    - text: |
        Has anyone been kept on apixaban after catheter ablation? My atrial fibrillation hasn't come back and I'd love to stop the apixaban.
      data: |
        {"symptoms": [], "diseases": ["atrial fibrillation"], "drugs": ["apixaban"], "procedures": ["catheter ablation"], "hospitals": [], "people": [], "medical_devices": [], "bacteria": []}

- schema: |
    {organ: [string], hormone: [string], bone: [string], muscle: [string], nerve: [string], artery: [string], disorder: [string]}
  records:
    - text: |
        The radial nerve winds behind the humerus alongside the deep brachial artery and supplies the triceps brachii.
      data: |
        {"organ": [], "hormone": [], "bone": ["humerus"], "muscle": ["triceps brachii"], "nerve": ["radial nerve"], "artery": ["deep brachial artery"], "disorder": []}
    - text: |
        In Addison's disease the adrenal glands make too little cortisol and often too little aldosterone.
      data: |
        {"organ": ["adrenal glands"], "hormone": ["cortisol", "aldosterone"], "bone": [], "muscle": [], "nerve": [], "artery": [], "disorder": ["Addison's disease"]}
    - text: |
        The scaphoid is broken far more often than the lunate or the trapezium , usually in a fall .
      data: |
        {"organ": [], "hormone": [], "bone": ["scaphoid", "lunate", "trapezium"], "muscle": [], "nerve": [], "artery": [], "disorder": []}

- schema: |
    {vaccine: [string], virus: [string], disease: [string], country: [string], health_agency: [string], company: [string], city: [string], person: [string], insect: [string]}
  records:
    - text: |
        Brazil has recorded its worst year for dengue, the Pan American Health Organization said, as Aedes aegypti spreads south to Porto Alegre.
      data: |
        {"vaccine": [], "virus": [], "disease": ["dengue"], "country": ["Brazil"], "health_agency": ["Pan American Health Organization"], "company": [], "city": ["Porto Alegre"], "person": [], "insect": ["Aedes aegypti"]}
    - text: |
        Merck makes both Gardasil 9, which protects against human papillomavirus, and Ervebo.
      data: |
        {"vaccine": ["Gardasil 9", "Ervebo"], "virus": ["human papillomavirus"], "disease": [], "country": [], "health_agency": [], "company": ["Merck"], "city": [], "person": [], "insect": []}
    - text: |
        The clinic will open an hour later on Thursdays until the roof has been mended.
      data: |
        {"vaccine": [], "virus": [], "disease": [], "country": [], "health_agency": [], "company": [], "city": [], "person": [], "insect": []}

- schema: |
    {therapies: [string], conditions: [string], questionnaires: [string], medications: [string], side_effects: [string], universities: [string]}
  records:
    - text: |
        We randomised 212 adults with generalised anxiety disorder to cognitive behavioural therapy or sertraline. The primary outcome was the GAD-7 score at twelve weeks.
      data: |
        {"therapies": ["cognitive behavioural therapy"], "conditions": ["generalised anxiety disorder"], "questionnaires": ["GAD-7"], "medications": ["sertraline"], "side_effects": [], "universities": []}
    - text: |
        week 3 on mirtazapine and it's giving me dry mouth and vivid dreams, way worse than citalopram ever was
      data: |
        {"therapies": [], "conditions": [], "questionnaires": [], "medications": ["mirtazapine", "citalopram"], "side_effects": ["dry mouth", "vivid dreams"], "universities": []}
    - text: |
        A team at the University of Otago compared the Beck Depression Inventory with the Edinburgh Postnatal Depression Scale in new mothers .
      data: |
        {"therapies": [], "conditions": [], "questionnaires": ["Beck Depression Inventory", "Edinburgh Postnatal Depression Scale"], "medications": [], "side_effects": [], "universities": ["University of Otago"]}

- schema: |
    {imaging_methods: [string], lab_tests: [string], cancers: [string], other_diseases: [string], genes: [string], surgeries: [string], drugs: [string], journals: [string]}
  records:
    - text: |
        Carriers of BRCA1 or PALB2 variants are offered yearly magnetic resonance imaging to catch breast cancer early, and some choose bilateral mastectomy.
      data: |
        {"imaging_methods": ["magnetic resonance imaging"], "lab_tests": [], "cancers": ["breast cancer"], "other_diseases": [], "genes": ["BRCA1", "PALB2"], "surgeries": ["bilateral mastectomy"], "drugs": [], "journals": []}
    - text: |
        A full blood count and serum ferritin test confirmed iron-deficiency anaemia ; he was also known to have coeliac disease .
      data: |
        {"imaging_methods": [], "lab_tests": ["full blood count", "serum ferritin test"], "cancers": [], "other_diseases": ["iron-deficiency anaemia", "coeliac disease"], "genes": [], "surgeries": [], "drugs": [], "journals": []}
    - text: |
        The trial, reported in The Lancet Oncology, found that pembrolizumab delayed the return of melanoma.
      data: |
        {"imaging_methods": [], "lab_tests": [], "cancers": ["melanoma"], "other_diseases": [], "genes": [], "surgeries": [], "drugs": ["pembrolizumab"], "journals": ["The Lancet Oncology"]}

- schema: |
    {Allergens: [string], Symptoms: [string], Treatments: [string], Doctors: [string], Clinics: [string]}
  records:
    - text: |
        Dr Priyamvada Holt of the Larchfield Allergy Centre says referrals have doubled in five years.
      data: |
        {"Allergens": [], "Symptoms": [], "Treatments": [], "Doctors": ["Priyamvada Holt"], "Clinics": ["Larchfield Allergy Centre"]}
    - text: |
        Birch pollen and cat dander both give me itchy eyes and wheezing. Saline rinses help a bit.
      data: |
        {"Allergens": ["Birch pollen", "cat dander"], "Symptoms": ["itchy eyes", "wheezing"], "Treatments": ["Saline rinses"], "Doctors": [], "Clinics": []}
    - text: |
        Children who react to peanut or sesame may be offered oral immunotherapy under supervision .
      data: |
        {"Allergens": ["peanut", "sesame"], "Symptoms": [], "Treatments": ["oral immunotherapy"], "Doctors": [], "Clinics": []}

- schema: |
    {dental_procedure: [string], material: [string], tooth: [string], condition: [string], instrument: [string], profession: [string]}
  records:
    - text: |
        The endodontist performed root canal treatment on the lower left first molar and sealed it with gutta-percha.
      data: |
        {"dental_procedure": ["root canal treatment"], "material": ["gutta-percha"], "tooth": ["lower left first molar"], "condition": [], "instrument": [], "profession": ["endodontist"]}
    - text: |
        Untreated gingivitis can progress to periodontitis , particularly in those who smoke .
      data: |
        {"dental_procedure": [], "material": [], "tooth": [], "condition": ["gingivitis", "periodontitis"], "instrument": [], "profession": []}
    - text: |
        Remove the old amalgam with a high-speed handpiece, check the margins with a sickle probe, then restore in composite resin.
      data: |
        {"dental_procedure": [], "material": ["amalgam", "composite resin"], "tooth": [], "condition": [], "instrument": ["high-speed handpiece", "sickle probe"], "profession": []}

- schema: |
    {animal_breeds: [string], parasites: [string], illnesses: [string], medicines: [string], clinical_signs: [string], vets: [string], towns: [string]}
  records:
    - text: |
        Our border collie had diarrhoea and lethargy for a week. Turned out to be Giardia, and fenbendazole cleared it.
      data: |
        {"animal_breeds": ["border collie"], "parasites": ["Giardia"], "illnesses": [], "medicines": ["fenbendazole"], "clinical_signs": ["diarrhoea", "lethargy"], "vets": [], "towns": []}
    - text: |
        Hypertrophic cardiomyopathy is inherited in the Maine Coon and the Ragdoll .
      data: |
        {"animal_breeds": ["Maine Coon", "Ragdoll"], "parasites": [], "illnesses": ["Hypertrophic cardiomyopathy"], "medicines": [], "clinical_signs": [], "vets": [], "towns": []}
    - text: |
        Tomos Ellery, a vet in Builth Wells, warned that the wet autumn would favour liver fluke.
      data: |
        {"animal_breeds": [], "parasites": ["liver fluke"], "illnesses": [], "medicines": [], "clinical_signs": [], "vets": ["Tomos Ellery"], "towns": ["Builth Wells"]}
