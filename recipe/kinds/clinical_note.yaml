locales: [en_US, en_GB, en_AU, en_CA]

words:
  # Diagnosis, symptoms, new medicines as name, doses in mg, frequency
  cases:
    en:
      - [community-acquired pneumonia, [productive cough, fever, chest pain, shortness of breath, night sweats], [[amoxicillin, [500, 1000], three times daily], [doxycycline, [100], BID]], [heart failure, bronchitis]]
      - [migraine without aura, [throbbing headache, nausea, photophobia, vomiting, dizziness], [[sumatriptan, [50, 100], as needed], [propranolol, [40, 80], twice a day]], [sinusitis, meningitis]]
      - [acute cystitis, [dysuria, urinary frequency, suprapubic pain, haematuria, urgency], [[nitrofurantoin, [100], twice daily], [trimethoprim, [200], q12h]], [pyelonephritis, kidney stones]]
      - [gastro-oesophageal reflux, [heartburn, regurgitation, hoarseness, bloating, dry cough], [[omeprazole, [20, 40], every morning], [famotidine, [20], at bedtime]], [angina, gallstones]]
      - [acute gout, [toe pain, joint swelling, redness, stiffness, poor sleep], [[naproxen, [250, 500], twice daily], [colchicine, [0.5, 0.6], BID]], [septic arthritis, fracture]]
      - [iron deficiency anaemia, [fatigue, palpitations, breathlessness, hair loss, restless legs], [[ferrous sulfate, [200, 325], once daily]], [leukaemia, sleep apnoea]]
      - [cellulitis of the left leg, [leg swelling, chills, tenderness, malaise, itching], [[cephalexin, [500], four times a day], [clindamycin, [300], q6h]], [DVT, eczema]]
      - [shingles, [burning pain, rash, tingling, headache, fever], [[valacyclovir, [1000], TID], [gabapentin, [100, 300], at night]], [contact dermatitis, impetigo]]
    es:
      - [amigdalitis aguda, [fiebre, dolor de garganta, cefalea, tos, malestar general], [[amoxicilina, [500, 750], cada 8 horas], [ibuprofeno, [400], cada 8 horas]], [mononucleosis, gripe]]
      - [lumbalgia mecánica, [dolor lumbar, rigidez, hormigueo, insomnio, espasmos], [[naproxeno, [500], cada 12 horas], [diazepam, [5], por la noche]], [cólico renal, fractura]]
      - [gastroenteritis vírica, [diarrea, vómitos, dolor abdominal, fiebre, mareo], [[paracetamol, [650], cada 6 horas], [ondansetrón, [4], si precisa]], [apendicitis, pancreatitis]]
  chronic:
    en: [[hypertension, amlodipine, [5, 10], once daily], [type 2 diabetes, metformin, [500, 850], twice daily], [high cholesterol, atorvastatin, [20, 40], nightly], [depression, sertraline, [50, 100], every morning],
      [asthma, montelukast, [10], at night], [epilepsy, levetiracetam, [500, 750], BID], [atrial fibrillation, bisoprolol, [2.5, 5], daily], [osteoporosis, alendronate, [70], once a week]]
    es: [[hipertensión, enalapril, [10, 20], una vez al día], [diabetes tipo 2, metformina, [850], cada 12 horas], [dislipemia, simvastatina, [20], por la noche], [depresión, sertralina, [50], por la mañana], [asma, montelukast, [10], por la noche]]
  allergens:
    en: [latex, codeine, peanuts, iodine contrast, shellfish, erythromycin, bee stings]
    es: [látex, codeína, marisco, contraste yodado]
  inherited:
    en: [breast cancer, stroke, glaucoma, colon cancer, dementia, coronary artery disease]
    es: [cáncer de colon, ictus, glaucoma]
  smoking_says:
    en: [[never, Has never smoked], [never, Lifelong non-smoker though partner smokes], [former, Gave up cigarettes six years ago], [former, Ex-smoker], [current, Ten cigarettes a day], [current, Tried to quit smoking but has relapsed]]
    es: [[never, Nunca ha fumado], [former, Dejó el tabaco hace años], [current, Fuma medio paquete al día]]
  referral_says:
    en: [[true, Specialist opinion requested], [true, Referral sent today], [false, No need for a specialist], [false, Referral discussed but not made]]
    es: [[true, Se deriva al especialista], [false, No precisa derivación]]

facts:
  c: pick(cases[language])
  es: language == 'es'
  is_female: chance(0.5)
  patient: text((fake.first_name_female() if is_female else fake.first_name_male()) ~ ' ' ~ fake.last_name())
  sex: label('female' if is_female else 'male', ('mujer' if is_female else 'varón') if es else pick('woman', 'female', 'lady') if is_female else pick('man', 'male', 'gentleman'))
  age: number(between(24, 88))
  doctor: text('Dr. ' ~ fake.last_name())
  when: day(2016)
  seen: date(when)
  review: date(later(when, pick(7, 14, 28)))
  diagnosis: text(c[0])
  excluded: pick(c[3])
  signs: shuffled(c[1])
  present: {count: "between(1, 3)", facts: {name: "text(signs[index])"}}
  absent: {count: "between(1, 2)", facts: {name: "text(signs[3 + index])"}}
  ills: shuffled(chronic[language])
  usual:
    count: between(0, 2)
    facts:
      condition: text(ills[index][0])
      name: text(ills[index][1])
      mg: pick(ills[index][2])
      dose: number(mg, 1 if mg % 1 else 0)
      often: text(ills[index][3])
  drugs: shuffled(c[2])
  started:
    count: between(1, drugs|length) if chance(0.85) else 0
    facts:
      name: text(drugs[index][0])
      mg: pick(drugs[index][1])
      dose: number(mg, 1 if mg % 1 else 0)
      often: text(drugs[index][2])
  taking: usual + started
  stopped: "[text(ills[2][1])]"
  family: "[text(pick(inherited[language] + [ills[3][0]]))]"
  relative: pick('Madre', 'Padre', 'Hermana') if es else pick('Mother', 'Father', 'Older sister', 'Brother')
  triggers: shuffled(allergens[language])
  allergies: {count: "between(0, 2)", facts: {name: "text(triggers[index])"}}
  pressure: text(between(105, 165) ~ '/' ~ between(62, 98))
  pulse: number(between(56, 112))
  temperature: number(uniform(38, 39.4) if signs[:present|length]|select('in', ['fever', 'fiebre'])|list else uniform(36.2, 37.3), 1)
  smoking: label(*pick(smoking_says[language]))
  referral: label(*pick(referral_says[language]))

layouts:
  - text: |
      {{ patient }} - seen {{ seen }}
      S: {{ age }} y/o {{ sex }} c/o {{ present|map(attribute='name')|join(', ') }} x {{ between(2, 9) }} days. {{ pick('Denies', 'No', 'Negative for') }} {{ absent|map(attribute='name')|join(' or ') }}.{{ ' ' ~ smoking ~ '.' if chance(0.6) }}
      PMH: {{ usual|map(attribute='condition')|join(', ') or 'nil' }}.{{ ' FH: ' ~ relative ~ ' - ' ~ family[0] ~ '.' if chance(0.7) }}
      Meds: {% for m in usual %}{{ m.name }} {{ m.dose }} mg {{ m.often }}; {% else %}none; {% endfor %}allergies: {{ allergies|map(attribute='name')|join(', ') or 'NKDA' }}
      O: BP {{ pressure }}, HR {{ pulse }}{{ ', T ' ~ temperature if chance(0.6) }}, RR {{ between(12, 22) }}
      A: {{ diagnosis }}{{ '; ' ~ excluded ~ ' ruled out' if chance(0.6) }}
      P: {% for m in started %}Start {{ m.name }} {{ m.dose }} mg {{ m.often }}. {% else %}Await tests before treating. {% endfor %}{{ 'RTC ' ~ review if chance(0.5) else referral }}.
  - text: |
      Dear Dr. {{ fake.last_name() }},
      I saw your patient {{ patient }}, a {{ age }}-year-old {{ sex }}, on {{ seen }}. {{ 'She' if is_female else 'He' }} describes {{ present|map(attribute='name')|join(' and ') }}, but has had no {{ absent|map(attribute='name')|join(' or ') }}.{% for m in usual %} {{ 'She' if is_female else 'He' }} takes {{ m.name }} {{ m.dose }} mg {{ m.often }} for {{ m.condition }}.{% endfor %} {{ relative }} was diagnosed with {{ family[0] }} at {{ between(45, 70) }}.{{ ' ' ~ smoking ~ '.' if chance(0.5) }} You wondered about {{ excluded }}, but this is {{ diagnosis }}.{% for m in started %} I have prescribed {{ m.name }}, {{ m.dose }} mg {{ m.often }}.{% endfor %}{{ ' Please note that ' ~ stopped[0] ~ ' has been withdrawn.' if chance(0.5) }}{{ ' I will review on ' ~ review ~ '.' if chance(0.6) }}
      Yours sincerely,
      {{ doctor }}
  - text: |
      {{ pick('AFTER-VISIT SUMMARY', 'Urgent care discharge sheet') }}
      Name: {{ patient }} ({{ sex }})   Age: {{ age }}
      Visit: {{ seen }}   Clinician: {{ doctor }}
      Triage impression: ?{{ excluded }}
      Final diagnosis: {{ diagnosis }}
      {{ 'Allergies: ' ~ (allergies|map(attribute='name')|join('; ') or 'none known') if chance(0.7) }}
      {{ row('Medicine', 'Dose', 'When', 'Action') }}
      {% for m in usual %}
      {{ row(m.name, m.dose ~ ' mg', m.often, 'continue') }}
      {% endfor %}
      {% if not taking or chance(0.6) %}
      {{ row(stopped[0], pick(ills[2][2]) ~ ' mg', ills[2][3], 'STOP') }}
      {% endif %}
      {% for m in started %}
      {{ row(m.name, m.dose ~ ' mg', m.often, 'NEW') }}
      {% endfor %}
      Come back at once if you develop {{ signs[4] }}.{{ ' ' ~ referral ~ '.' if chance(0.6) }}{{ ' Next appointment: ' ~ review if chance(0.5) }}
  - text: |
      {{ seen }} {{ between(10, 17) }}:{{ between(10, 59) }} tel consult, {{ doctor }}
      pt {{ patient }}, {{ sex }}, {{ age }}. {{ absent|map(attribute='name')|join(' & ') }} - none. does have {{ present|map(attribute='name')|join(' + ') }}. worried as {{ relative|lower }} had {{ family[0] }}.{{ ' home BP ' ~ pressure ~ ' (was ' ~ between(166, 180) ~ '/100 last yr), pulse ' ~ pulse ~ '.' if chance(0.6) }}{% for m in usual %} on {{ m.name }} {{ m.dose }}mg{{ ' ' ~ m.often if chance(0.5) }} for {{ m.condition }}.{% endfor %}{{ ' no longer takes ' ~ stopped[0] ~ '.' if chance(0.5) }}{{ ' allergic to ' ~ allergies|map(attribute='name')|join(', ') ~ ', ok with ' ~ triggers[3] ~ '.' if allergies and triggers[3] != 'bee stings' }}
      {{ 'imp: ' ~ diagnosis if chance(0.7) else 'cause not yet clear' }}.{% for m in started %} rx {{ m.name }} {{ m.dose }}mg {{ m.often }}.{% endfor %} {{ pick(referral, smoking) }}
  - text: |
      Intake form: {{ patient }}, {{ sex }}{{ ', aged ' ~ age if chance(0.6) }}
      Symptoms today
      {% for s in shuffled([present, absent]) %}
      {% for each in s %}
      {{ row(each.name, 'yes' if s is sameas present else 'no') }}
      {% endfor %}
      {% endfor %}
      Own conditions: {{ usual|map(attribute='condition')|join(', ') or '-' }}
      In the family: {{ family[0] if chance(0.6) else 'nothing known' }}
      Reacts to: {{ allergies|map(attribute='name')|join(', ') or 'n/a' }}
      Tobacco: {{ smoking if chance(0.7) else '________' }}
      Nurse's obs {{ seen }}: temp {{ temperature }} °C, pulse {{ pulse }}, BP {{ pressure }}, SpO2 {{ between(94, 99) }}%
  - locales: [es_ES, es_MX]
    text: |
      Consulta del {{ seen }}. {{ doctor }}
      {{ patient }}, {{ sex }} de {{ age }} años. Refiere {{ present|map(attribute='name')|join(', ') }}. Niega {{ absent|map(attribute='name')|join(' y ') }}.{% for m in usual %} Toma {{ m.name }} {{ m.dose }} mg {{ m.often }} por {{ m.condition }}.{% endfor %}{{ ' ' ~ relative ~ ' con ' ~ family[0] ~ '.' if chance(0.7) }} {{ smoking }}.
      Alergias: {{ allergies|map(attribute='name')|join(', ') or 'no conocidas' }}
      {{ 'TA ' ~ pressure ~ ', FC ' ~ pulse ~ ', Tª ' ~ temperature if chance(0.6) }}
      Se descarta {{ excluded }}. Diagnóstico: {{ diagnosis }}.
      Plan:{% for m in started %} iniciar {{ m.name }} {{ m.dose }} mg {{ m.often }}.{% endfor %} {{ 'Revisión el ' ~ review if chance(0.5) else referral }}.

fields:
  - {fact: patient, keys: [patient, patient_name]}
  - {fact: age, keys: [age, patient_age], descriptions: [The patient's age in years]}
  - {fact: sex, keys: [sex, gender], choices: [female, male]}
  - {fact: seen, keys: [visit_date, encounter_date, date]}
  - {fact: doctor, keys: [clinician, seen_by, provider], descriptions: ["Who saw the patient this time, with title"]}
  - {fact: diagnosis, keys: [diagnosis, primary_diagnosis], descriptions: [What the clinician concluded at this visit]}
  - {fact: present, item: name, keys: [symptoms, complaints, presenting_symptoms], descriptions: [Symptoms that the patient has, Leave out those denied]}
  - {fact: absent, item: name, keys: [denied_symptoms, pertinent_negatives], descriptions: [Symptoms that the patient is said not to have]}
  - {fact: usual, item: condition, keys: [medical_history, chronic_conditions, comorbidities], descriptions: ["The patient's own long-term conditions, not relatives'"]}
  - {fact: family, type: list, keys: [family_history, family_conditions], descriptions: [Names of conditions in relatives]}
  - fact: taking
    keys: [medications, active_medications, medicines]
    descriptions: ["Everything to be taken after the visit, old and new", "Continued and newly started drugs, not stopped ones"]
    needs_description: true
    fields: &medicine
      - {fact: name, keys: [name, drug]}
      - {fact: dose, keys: [dose_mg, milligrams], descriptions: [The number of mg in one dose]}
      - {fact: often, keys: [frequency, schedule], descriptions: ["How often, as written"]}
  - {fact: started, keys: [new_prescriptions, prescribed_today], descriptions: [Only drugs started at this visit], fields: *medicine}
  - {fact: stopped, type: list, keys: [discontinued_drugs, stopped_medications], descriptions: [Names of drugs no longer to be taken]}
  - {fact: allergies, item: name, keys: [allergies, allergens], descriptions: [Empty if there are none]}
  - keys: [vitals, vital_signs]
    fields:
      - {fact: pressure, keys: [blood_pressure, bp], descriptions: [The latest reading]}
      - {fact: pulse, keys: [heart_rate, pulse]}
      - {fact: temperature, keys: [temperature, temp_c]}
  - {fact: smoking, keys: [smoking_status, tobacco_use], choices: [never, former, current]}
  - {fact: referral, keys: [is_referred, referral_made], descriptions: [Whether this visit led to a referral to a specialist]}
  - {fact: review, keys: [follow_up_date, next_appointment]}
