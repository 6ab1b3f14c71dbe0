locales: [en_US, en_GB, en_AU, en_IN]

words:
  # Name, German name, unit, low, high, decimal places
  panels:
    - [Full Blood Count, Blutbild, [[Haemoglobin, Hämoglobin, g/dL, 12, 16, 1], [WBC, Leukozyten, 10^9/L, 4, 11, 1], [Platelets, Thrombozyten, 10^9/L, 150, 400, 0], [MCV, MCV, fL, 80, 100, 0], [Haematocrit, Hämatokrit, "%", 36, 48, 1], [Neutrophils, Neutrophile, 10^9/L, 2, 7.5, 1]]]
    - [Basic Metabolic Panel, Nierenprofil, [[Sodium, Natrium, mmol/L, 135, 145, 0], [Potassium, Kalium, mmol/L, 3.5, 5.1, 1], [Creatinine, Kreatinin, mg/dL, 0.6, 1.2, 2], [Urea Nitrogen, Harnstoff-N, mg/dL, 7, 20, 0], [Glucose, Glukose, mg/dL, 70, 99, 0], [Chloride, Chlorid, mmol/L, 98, 107, 0]]]
    - [Liver Function Tests, Leberwerte, [[ALT, GPT, U/L, 17, 56, 0], [AST, GOT, U/L, 15, 40, 0], [Alkaline Phosphatase, Alkalische Phosphatase, U/L, 44, 147, 0], [Total Bilirubin, Bilirubin gesamt, mg/dL, 0.3, 1.2, 2], [Albumin, Albumin, g/L, 35, 50, 0]]]
    - [Thyroid Profile, Schilddrüsenprofil, [[TSH, TSH basal, mIU/L, 0.4, 4, 2], [Free T4, fT4, pmol/L, 12, 22, 1], [Free T3, fT3, pmol/L, 3.1, 6.8, 1], [Thyroglobulin, Thyreoglobulin, ng/mL, 3.5, 40, 1]]]
    - [Anaemia Screen, Anämieprofil, [[Ferritin, Ferritin, ng/mL, 30, 300, 0], [Serum Iron, Eisen, µg/dL, 60, 170, 0], [Vitamin B12, Vitamin B12, pg/mL, 200, 900, 0], [Folate, Folsäure, ng/mL, 3, 17, 1], [Transferrin Saturation, Transferrinsättigung, "%", 20, 50, 0]]]
    - [Bone Profile, Knochenprofil, [[Adjusted Calcium, Calcium, mmol/L, 2.2, 2.6, 2], [Phosphate, Phosphat, mmol/L, 0.8, 1.5, 2], [25-OH Vitamin D, 25-OH-Vitamin D, nmol/L, 50, 125, 0], [PTH, Parathormon, pg/mL, 15, 65, 0], [Magnesium, Magnesium, mmol/L, 0.7, 1, 2]]]
  fasting_says:
    en: [[true, "Fasting: yes"], [true, Nothing eaten for 12 h before the draw], [false, Non-fasting sample], [false, Patient was told to fast but had breakfast]]
    de: [[true, Patient nüchtern], [false, Patient nicht nüchtern]]
  status_says:
    en: [[final, FINAL REPORT], [final, Complete and authorised], [preliminary, Interim - not yet verified], [preliminary, Provisional - final report to follow], [corrected, Amended - replaces our earlier final report]]
    de: [[final, Endbefund], [preliminary, Vorläufiger Befund], [corrected, Korrigierter Befund]]
  marks: [{high: H, low: L, normal: ""}, {high: HIGH, low: LOW, normal: Normal}, {high: ↑, low: ↓, normal: ""}]

facts:
  de: language == 'de'
  p: pick(panels)
  panel: text(p[1] if de else p[0])
  lab: text('Labor ' ~ fake.last_name() ~ ' GmbH' if de else fake.last_name() ~ pick(' Pathology Ltd', ' Diagnostics', ' Clinical Laboratories, Inc.'))
  is_female: chance(0.5)
  patient: text((fake.first_name_female() if is_female else fake.first_name_male()) ~ ' ' ~ fake.last_name())
  born: date(day(1945, 2003))
  record: text(fake.numerify(pick('%######', 'P-%#####')))
  accession: text(fake.bothify(pick('##?-######', 'L#######')).upper())
  doctor: text('Dr. ' ~ fake.first_name() ~ ' ' ~ fake.last_name())
  when: day(2016)
  collected: date(when)
  reported: date(later(when, between(1, 4)))
  specimen: text(('EDTA-Blut' if de else pick('Whole blood', 'EDTA blood')) if p == panels[0] else pick('Serum', 'Plasma'))
  fasting: label(*pick(fasting_says[language]))
  status: label(*pick(status_says[language]))
  mark: pick(marks)
  chosen: shuffled(p[2])
  results:
    count: between(2, [5, chosen|length - 1]|min)
    facts:
      t: chosen[index]
      level: pick('normal', 'normal', 'normal', 'high', 'low')
      span: t[4] - t[3]
      name: text(t[1] if de else t[0])
      result: >-
        number(t[4] + span * uniform(0.15, 0.6) if level == 'high'
        else t[3] - [span, t[3]]|min * uniform(0.15, 0.5) if level == 'low' else t[3] + span * uniform(0.1, 0.9), t[5])
      unit: text(t[2])
      limits: text(number(t[3], t[5]) ~ '-' ~ number(t[4], t[5]))
      flag: implied(level)
      previous: number(t[3] + span * uniform(0, 1.2), t[5])
  abnormal: results|rejectattr('level', 'eq', 'normal')|list
  raised: results|selectattr('level', 'eq', 'high')|list
  waiting: "[text(chosen[-1][1 if de else 0])] if status.value == 'preliminary' else []"

layouts:
  - text: |
      {{ lab }}
      Patient: {{ patient }}   DOB: {{ born.written('%d %b %Y') }}{{ '   MRN: ' ~ record if chance(0.6) }}
      Collected {{ collected }}   Reported {{ reported }}
      {{ 'Ordered by ' ~ doctor if chance(0.7) }}
      {{ panel }}{{ ' (' ~ specimen ~ ')' if chance(0.6) }}
      {{ row('Test', 'Result', 'Units', 'Ref. range', 'Flag') }}
      {% for r in results %}
      {{ row(r.name, r.result, r.unit, r.limits, mark[r.level]) }}
      {% endfor %}
      {{ 'Still to come: ' ~ waiting[0] if waiting }}
      {{ pick(fasting, status) }}
      Validated by Dr. {{ fake.last_name() }}, pathologist
  - text: |
      Cumulative results for {{ patient }} (patient ID {{ record }})
      {{ status }}
      Analyte | Normal range | Previous {{ date(later(when, -between(40, 300))) }} | Current, drawn {{ collected }}{{ ' | Unit' }}
      {% for r in results %}
      {{ r.name }} | {{ r.limits }} | {{ r.previous }} | {{ r.result }} | {{ r.unit }}
      {% endfor %}
      {{ fasting if chance(0.5) }}
      {{ 'Performed at ' ~ lab if chance(0.6) }}
      Requesting clinician: {{ doctor }}{{ '; copy to Dr. ' ~ fake.last_name() if chance(0.5) }}
  - text: |
      Dear {{ patient }},
      {{ lab if chance(0.5) else 'The lab' }} has sent back the {{ panel }} that I ordered, from your sample of {{ collected }}.{% for r in results %} {{ r.name }} {{ pick('was', 'came out at', 'measured') }} {{ r.result }} {{ r.unit }}{{ ' (' ~ pick('last time ', 'previously ') ~ r.previous ~ ')' if chance(0.3) }}, {{ pick({'high': ['above the usual limit', 'which is raised'], 'low': ['below where it should be', 'which is too low'], 'normal': ['which is fine', 'neither high nor low', 'within range']}[r.level]) }}.{% endfor %}{{ ' We are still waiting for ' ~ waiting[0] ~ '.' if waiting }} Please book a review by {{ date(later(when, 42)) }}.
      {{ doctor }}
  - text: |
      ACC# {{ accession }}  {{ status if chance(0.7) }}
      PT {{ patient }}  BORN {{ born.written('%Y-%m-%d') }}
      SPEC {{ specimen }}  DRAWN {{ collected }} 0{{ between(7, 9) }}:{{ between(10, 59) }}{{ '  RESULTED ' ~ reported if chance(0.6) }}
      == {{ panel }} ==
      {% set has_units = chance(0.6) %}
      {% for r in results %}
      {{ r.name }} ..... {{ r.result }} {{ mark[r.level] }} [{{ r.limits }}] {{ r.unit if has_units }}
      {% endfor %}
      {{ 'NOTE: ' ~ fasting if chance(0.6) }}
      {{ 'PENDING: ' ~ waiting[0] if waiting else 'END OF REPORT' }}
  - locales: [de_DE, de_AT]
    text: |
      {{ lab }}
      {{ status }} vom {{ reported }}{{ ', Auftrag ' ~ accession if chance(0.6) }}
      {{ patient }}, geb. {{ born.written('%d.%m.%Y') }}
      Einsender: {{ doctor }}
      Entnahme: {{ collected }}, Material: {{ specimen }}
      {{ panel if chance(0.6) }}
      {{ row('Analyse', 'Referenz', 'Ergebnis', 'Einheit') }}
      {% for r in results %}
      {{ row(r.name, r.limits, r.result ~ {'high': ' (+)', 'low': ' (-)', 'normal': ''}[r.level], r.unit) }}
      {% endfor %}
      {{ waiting[0] ~ ' folgt.' if waiting }}
      {{ fasting if chance(0.5) }}

fields:
  - {fact: patient, keys: [patient, patient_name]}
  - {fact: born, keys: [date_of_birth, dob, birth_date]}
  - {fact: record, keys: [patient_id, mrn], descriptions: ["The patient's number, not the sample's"]}
  - {fact: accession, keys: [accession_number, lab_order_number], descriptions: [The lab's number for this order]}
  - {fact: lab, keys: [laboratory, lab_name]}
  - {fact: doctor, keys: [ordering_physician, requested_by], descriptions: ["Who asked for the tests, with title"]}
  - {fact: collected, keys: [collection_date, sample_date], descriptions: [When the latest sample was taken]}
  - {fact: reported, keys: [report_date, reported_on], descriptions: [When the results were issued]}
  - {fact: panel, keys: [panel, panel_name], descriptions: [The name of the group of tests]}
  - {fact: specimen, keys: [specimen, sample_type]}
  - {fact: fasting, keys: [fasting, was_fasting], descriptions: [Whether the patient had gone without food]}
  - {fact: status, keys: [report_status, status], choices: [final, preliminary, corrected], descriptions: [Only if the report states it], needs_description: true}
  - fact: results
    keys: [results, tests, measurements]
    descriptions: [Every test that has a result]
    fields: &result
      - {fact: name, keys: [test, name, analyte]}
      - {fact: result, keys: [value, result], descriptions: [The latest value]}
      - {fact: unit, keys: [unit, units]}
      - {fact: limits, keys: [reference_range, normal_range]}
      - {fact: flag, keys: [flag, interpretation], choices: [low, normal, high], descriptions: [How the value compares with its range]}
      - {fact: previous, keys: [previous_value, prior_result]}
  - {fact: abnormal, keys: [abnormal_results, out_of_range], descriptions: [Only the results outside their range], fields: *result}
  - {fact: raised, item: name, keys: [high_tests, elevated], descriptions: [Names of the tests above their range], needs_description: true}
  - {fact: waiting, type: list, keys: [pending_tests, awaited_tests], descriptions: [Tests with no result yet]}
