locales: [en_US, en_GB, en_AU, en_CA, en_IN]

words:
  careers:
    en:
      - {jobs: [Lead Data Engineer, Senior Backend Developer, Software Engineer, Junior Developer], skills: [Python, PostgreSQL, Kubernetes, C++, Terraform, Apache Kafka, Go, CI/CD], subjects: [Computer Science, Applied Mathematics], papers: [Certified Kubernetes Administrator, CompTIA Security+], firms: [Labs, Software LLC, Analytics Ltd]}
      - {jobs: [Ward Manager, Senior Staff Nurse, Theatre Nurse, Healthcare Assistant], skills: [Triage, Wound care, IV therapy, Discharge planning, Infection control, Phlebotomy], subjects: [Adult Nursing, Public Health], papers: [Advanced Life Support, Paediatric First Aid], firms: [General Hospital, Medical Centre, Hospice]}
      - {jobs: [Financial Controller, Management Accountant, Audit Associate, Accounts Clerk], skills: [Forecasting, Excel, SAP, Payroll, IFRS reporting, Power BI], subjects: [Accounting and Finance, Economics], papers: [CPA, Certified Internal Auditor], firms: ['& Co. LLP', Holdings plc, Capital]}
      - {jobs: [Head of Brand & Content, Marketing Manager, Copywriter, Social Media Assistant], skills: [SEO, Copy editing, Figma, Media buying, A/B testing, Event planning], subjects: [English Literature, Communications], papers: [Chartered Marketer, Certified ScrumMaster], firms: [Media, Creative Studio, Retail Group]}
      - {jobs: [Senior Project Manager, Site Manager, Structural Engineer, CAD Technician], skills: [AutoCAD, Revit, Cost estimating, Risk assessment, Surveying, Tendering], subjects: [Civil Engineering, Construction Management], papers: [PMP, NEBOSH General Certificate], firms: [Construction Ltd, Infrastructure, Builders LLC]}
    de:
      - {jobs: [Leitung Einkauf, Supply Chain Manager, Fachkraft für Logistik, Aushilfe Lager], skills: [SAP MM, Zollabwicklung, Excel, Verhandlungsführung, Disposition], subjects: [Betriebswirtschaftslehre, Logistik], papers: [a], firms: [GmbH, Logistik AG, '& Söhne KG']}
    fr:
      - {jobs: [Responsable des ventes, Chef de secteur, Commercial terrain, Stagiaire marketing], skills: [Négociation, Salesforce, Prospection, Gestion de budget, Excel], subjects: [Gestion, Commerce international], papers: [a], firms: [SA, et Fils SARL, Distribution]}
  tongues:
    en: [English, Spanish, Mandarin, French, Hindi, Polish, Arabic, German, Portuguese]
    de: [Deutsch, Englisch, Türkisch, Italienisch]
    fr: [Français, Anglais, Espagnol, Arabe]
  pastimes: [Trail running, Chess, Pottery, Choir, Sailing, Baking, Birdwatching, Photography]

facts:
  career: pick(careers[language])
  name: text(fake.first_name() ~ ' ' ~ fake.last_name())
  email: text(name.value|lower|replace(' ', pick('.', '')) ~ '@' ~ fake.safe_domain_name())
  phone: text(fake.phone_number())
  city: text(fake.city())
  since: between(2016, 2024)
  span: between(2, 4)
  is_employed: chance(0.75)
  top: between(0, 1)
  jobs:
    count: between(1, 3)
    facts:
      title: text(career.jobs[top + index])
      firm: text(fake.last_name() ~ ' ' ~ pick(career.firms))
      start: number(since - index * span)
      end: number(since - (index - 1) * span if index else since + 2)
      is_current: index == 0 and is_employed
  current_title: jobs[0].title if is_employed else none
  current_firm: jobs[0].firm if is_employed else none
  years: number((jobs|length - 1) * span + 2)
  degrees:
    count: between(1, 2)
    facts:
      degree: text(pick('MSc', 'M.S.', 'MA') if index == 0 and chance(0.5) else pick('BSc', 'BA', 'B.S.') if language == 'en' else 'Bachelor' if language == 'de' else 'Licence')
      subject: text(career.subjects[index])
      school: text(pick(fake.city() ~ ' University', 'University of ' ~ fake.city(), fake.last_name() ~ ' College') if language == 'en' else ('Hochschule ' if language == 'de' else 'Université de ') ~ fake.city())
      year: number(jobs[-1].start.value - 1 - index * 3)
  level: label('master' if degrees[0].degree.value[0] == 'M' else 'bachelor', '')
  abilities: some(career.skills, 5)
  skills:
    count: between(2, 5)
    facts:
      name: text(abilities[index])
  spoken: some(tongues[language], 3)
  languages:
    count: between(1, 3)
    facts:
      name: text(spoken[index])
  papers:
    count: between(1, 2) if language == 'en' else 0
    facts:
      name: text(career.papers[index])
  will_move: chance(0.5)
  relocation: >-
    label(will_move, pick('Happy to move for the right role.', 'Open to relocation.') if will_move
    else pick('Not able to relocate.', 'Local roles only, as I cannot move.'))

layouts:
  - text: |
      {{ name }}
      {{ city }} | {{ email }}{{ ' | ' ~ phone if chance(0.75) else '' }}

      {{ pick('EXPERIENCE', 'Work history', 'Employment') }}
      {% for j in jobs %}
      {{ j.title }}, {{ j.firm }} ({{ j.start }} - {{ pick('present', 'now') if j.is_current else j.end }})
      {% endfor %}

      {{ pick('EDUCATION', 'Qualifications') }}{{ level }}
      {% for d in degrees %}
      {{ d.degree }} {{ d.subject }}, {{ d.school }}{{ ', ' ~ d.year if chance(0.8) else '' }}
      {% endfor %}

      {% if chance(0.8) %}
      Skills: {{ skills|map(attribute='name')|join(pick(', ', ' • ', '; ')) }}
      {% endif %}
      {% if chance(0.4) %}
      Certifications: {{ papers|map(attribute='name')|join(', ') }}
      {% endif %}
      {{ 'Interests: ' ~ some(pastimes, 2)|join(', ') if chance(0.6) else '' }}
  - text: |
      {{ pick('CURRICULUM VITAE', 'Résumé') }}
      {{ row('Name', name) }}
      {% for part in some([['Mobile', phone], ['E-mail', email], ['Lives in', city]], 2) %}
      {{ row(part[0], part[1]) }}
      {% endfor %}
      Languages: {% for l in languages %}{{ l.name }} ({{ 'native' if loop.first else pick('fluent', 'B2', 'conversational') }}){{ '' if loop.last else ', ' }}{% endfor +%}

      {% for j in jobs %}
      {{ j.start }}–{{ 'to date' if j.is_current else j.end }}  {{ j.firm }}
          {{ j.title }}
      {% endfor %}
      {{ relocation if chance(0.6) else '' }}
      Referee: {{ fake.name() }}, {{ fake.safe_email() }}, {{ fake.phone_number() }}
  - text: |
      {{ pick('About me', 'Profile', 'Summary') }}
      I'm {{ name }}, based in {{ city }}, with {{ years.in_words }} years of experience. {% for j in jobs %}{% if j.is_current %}Since {{ j.start }} I have been {{ j.title }} at {{ j.firm }}. {% elif loop.first %}I was {{ j.title }} at {{ j.firm }} until {{ j.end }}, and am now between jobs. {% else %}{{ 'Before that' if loop.index == 2 else 'Earlier still' }} I worked for {{ j.firm }} as {{ j.title }}. {% endif %}{% endfor +%}
      My strengths: {{ skills|map(attribute='name')|join(', ') }}. {{ pick('', 'I have yet to learn Japanese.', 'My next goal is a role as ' ~ pick('Director', 'Team Coach') ~ '.') }}
      {% if chance(0.6) %}
      {{ level }}I earned my {{ degrees[0].degree }} in {{ degrees[0].subject }} at {{ degrees[0].school }}.{{ ' I may start a PhD one day.' if chance(0.4) else '' }}
      {% endif %}
      {{ relocation if chance(0.6) else '' }} {{ 'Reach me at ' ~ email if chance(0.6) else '' }}
  - text: |
      Candidate: {{ name }}
      Submitted by: {{ fake.name() }}, {{ fake.last_name() }} Recruitment, {{ fake.phone_number() }}
      {% if chance(0.75) %}
      Total experience: {{ years }} yrs
      {% endif %}

      ## Key skills
      {% for s in skills %}
      * {{ s.name }}
      {% endfor %}
      {% if chance(0.75) %}
      ## Certificates
      {% for p in papers %}
      * {{ p.name }}
      {% endfor %}
      {% endif %}
      ## Roles
      {% for j in jobs %}
      {{ j.firm }} — {{ j.title }} — {{ j.start }} to {{ 'current' if j.is_current else j.end }}
      {% endfor %}
      {{ 'Page 1 of 2' if chance(0.6) else relocation }}
  - locales: [de_DE, fr_FR]
    text: |
      {% set w = ['Lebenslauf', 'Berufserfahrung', 'heute', 'bei', 'Ausbildung', 'Kenntnisse', 'Sprachen'] if language == 'de'
        else ['CV', 'Expérience', "aujourd'hui", 'chez', 'Formation', 'Compétences', 'Langues'] %}
      {{ w[0] }} – {{ name }}
      {{ city }} · {{ phone if chance(0.6) else email }}

      {{ w[1] }}
      {% for j in jobs %}
      {{ j.start }} – {{ w[2] if j.is_current else j.end }}: {{ j.title }} {{ w[3] }} {{ j.firm }}
      {% endfor %}
      {{ w[4] }}{{ level }}
      {{ degrees[0].year }}: {{ degrees[0].degree }} {{ degrees[0].subject }}, {{ degrees[0].school }}
      {% for part in some([[w[5], skills], [w[6], languages]], between(1, 2)) %}
      {{ part[0] }}: {{ part[1]|map(attribute='name')|join(', ') }}
      {% endfor %}

fields:
  - {fact: name, keys: [name, candidate, full_name]}
  - {fact: email, keys: [email, email_address], descriptions: [The candidate's own address]}
  - {fact: phone, keys: [phone, mobile], descriptions: [The candidate's own number]}
  - {fact: city, keys: [city, location], descriptions: [Where the candidate lives]}
  - {fact: current_title, type: text, keys: [current_title, current_role], descriptions: ['The job held now, not one that has ended']}
  - {fact: current_firm, type: text, keys: [current_employer, current_company], descriptions: ['Where they work now, if anywhere']}
  - {fact: years, keys: [years_of_experience, experience_years], descriptions: [Only if a total is stated, The total that the text gives], needs_description: true}
  - fact: jobs
    keys: [experience, work_history, positions]
    fields:
      - {fact: title, keys: [title, role, position]}
      - {fact: firm, keys: [company, employer]}
      - {fact: start, keys: [start_year, from_year]}
      - {fact: end, keys: [end_year, to_year], descriptions: [Empty for a job still held]}
  - {fact: jobs, item: firm, keys: [employers, companies_worked_for], descriptions: ['Every employer, past or present']}
  - fact: degrees
    keys: [education, degrees]
    fields:
      - {fact: school, keys: [institution, school]}
      - {fact: degree, keys: [degree, award], descriptions: [The degree without its subject], needs_description: true}
      - {fact: subject, keys: [field, subject]}
      - {fact: year, keys: [year, graduation_year]}
  - {fact: level, keys: [highest_degree, education_level], choices: [secondary, bachelor, master, doctorate]}
  - {fact: skills, item: name, keys: [skills, key_skills], descriptions: ['Listed skills, without spoken languages or hobbies']}
  - {fact: languages, item: name, keys: [spoken_languages, languages_spoken]}
  - {fact: papers, item: name, keys: [certifications, certificates], descriptions: ['Professional certificates, not degrees']}
  - {fact: relocation, keys: [willing_to_relocate, will_relocate]}
  - {type: list, keys: [publications, patents]}
