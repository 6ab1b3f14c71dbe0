locales: [en_US, en_GB, en_AU, en_CA]

words:
  posts:
    en:
      - {titles: [Senior Frontend Engineer, Platform Engineer II, 'Software Developer, Payments'], boss: Head of Engineering, skills: [TypeScript, React, Docker, SQL, GraphQL, AWS, Rust], desk: true}
      - {titles: [Payroll Specialist, Assistant Financial Controller, Credit Analyst], boss: Finance Director, skills: [Excel, Xero, reconciliations, tax reporting, SAP, budgeting], desk: true}
      - {titles: [Customer Success Manager, Account Executive (SMB), Bid Writer], boss: VP of Sales, skills: [Salesforce, negotiation, Spanish, public speaking, copywriting, HubSpot], desk: true}
      - {titles: [UX Researcher, Product Designer, Motion Graphics Artist], boss: Creative Director, skills: [Figma, prototyping, user interviews, After Effects, accessibility, illustration], desk: true}
      - {titles: [Maintenance Technician, CNC Machinist, Night Shift Supervisor], boss: Plant Manager, skills: [welding, hydraulics, PLC programming, forklift driving, blueprint reading, first aid], desk: false}
      - {titles: [Sous Chef, Head Baker, Catering Team Leader], boss: General Manager, skills: [menu planning, food safety, stock control, pastry, butchery, rota planning], desk: false}
    de:
      - {titles: [Fachkraft Buchhaltung, IT-Systemadministrator, Projektleiter Vertrieb], boss: '', skills: [SAP, Excel, Englisch, SQL, Projektmanagement, Französisch], desk: true}
    es:
      - {titles: [Analista de datos, Técnico de compras, Responsable de marketing], boss: '', skills: [Excel, inglés, SQL, Power BI, negociación, SAP], desk: true}
  endings: [Group, Ltd, '& Sons', Works Inc., Partners, Holdings LLC, Co-operative]
  perks: [Dental cover, 28 days of leave, Gym membership, Pension match, Free lunches, Training budget, Paid parental leave, Stock options, Travel card]
  hours:
    en: {full_time: [Full-time, 'Permanent, 40 hours a week'], part_time: [Part-time, 'Permanent, 20 hours a week'], contract: [Freelance contract, Independent contractor], internship: [Paid internship, Student placement]}
    de: {full_time: [Vollzeit], part_time: [Teilzeit], contract: [Freie Mitarbeit], internship: [Praktikum]}
    es: {full_time: [Jornada completa], part_time: [Media jornada], contract: [Contrato mercantil (autónomo)], internship: [Prácticas]}
  modes:
    en: {remote: [Fully remote., You will work from home and never need to come in.], hybrid: ['Two days in the office, three at home.', Hybrid working.], on_site: [This job cannot be done remotely., You will be on the premises every day.]}
    de: {remote: [100 % Homeoffice.], hybrid: [Zwei Tage pro Woche im Homeoffice.], on_site: [Homeoffice ist nicht möglich.]}
    es: {remote: [Teletrabajo total.], hybrid: [Modelo híbrido.], on_site: [Sin opción de teletrabajo.]}

facts:
  post: pick(posts[language])
  title: text(pick(post.titles))
  firm: text(fake.last_name() ~ ' ' ~ (pick(endings) if language == 'en' else 'GmbH' if language == 'de' else 'Servicios S.A.'))
  city: text(fake.city())
  boss: text(post.boss)
  sort: pick('full_time', 'full_time', 'part_time', 'contract') if chance(0.9) or 'Senior' in title.value else 'internship'
  basis: label(sort, pick(hours[language][sort]))
  way: pick(modes.en|list) if post.desk else 'on_site'
  mode: label(way, pick(modes[language][way]))
  is_hourly: language == 'en' and (sort != 'full_time' or chance(0.2))
  low: money(between(30, 90) / 2) if is_hourly else money(between(28, 120) * 1000, 0)
  high: money(low.value + between(2, 12)) if is_hourly else money(low.value + between(4, 30) * 1000, 0)
  period: label('hour' if is_hourly else 'year', pick('per hour', 'an hour', 'hourly') if is_hourly else pick('per year', 'per annum', 'p.a.') if language == 'en' else 'pro Jahr' if language == 'de' else 'brutos anuales')
  years: number(between(2, 8))
  posted: date(day(2018, 2027))
  closes: date(later(posted.value, between(10, 40)))
  begins: date(later(closes.value, between(14, 60)))
  email: text(pick('jobs', 'careers', 'talent', 'hr') ~ '@' ~ fake.safe_domain_name())
  does_sponsor: chance(0.4)
  visa: >-
    label(does_sponsor, pick('We can sponsor visas.', 'Need a work permit? We will arrange it.') if does_sponsor
    else pick('We are unable to sponsor visas.', 'You must already have the right to work here.'))
  abilities: shuffled(post.skills)
  required:
    count: between(2, 4)
    facts:
      name: text(abilities[index])
  preferred:
    count: between(1, 2)
    facts:
      name: text(abilities[4 + index])
  offers: some(perks, 4)
  benefits:
    count: between(2, 4)
    facts:
      name: text(offers[index])

layouts:
  - text: |
      {{ title }}
      {{ firm }} · {{ city }} · {{ basis }}
      {{ low ~ ' - ' ~ high ~ ' ' ~ period if chance(0.75) else pick('Competitive pay', 'Salary not disclosed') }}
      Posted {{ posted }} · {{ between(3, 180) }} applicants

      {{ mode if chance(0.8) else '' }}
      {{ pick('Requirements', 'What you must bring') }}
      {% for s in required %}
      • {{ s.name }}
      {% endfor %}
      {% if chance(0.75) %}
      {{ pick('Nice to have', 'Bonus points') }}
      {% for s in preferred %}
      • {{ s.name }}
      {% endfor %}
      {% endif %}
      {{ visa if chance(0.4) else '' }}
      {{ 'Similar jobs: Office Assistant at ' ~ fake.company() ~ ', ' ~ fake.city() if chance(0.6) else '' }}
  - text: |
      {{ firm }} has been trading for {{ between(11, 60) }} years from its head office in {{ fake.city() }}. Our {{ city }} team now needs a new {{ title }}{% if chance(0.75) %}, reporting to the {{ boss }}{% endif %}. {{ mode if chance(0.75) else '' }}

      You need {% if chance(0.75) %}at least {{ years.in_words }} years in a similar job, plus {% endif %}{{ required|map(attribute='name')|join(', ') }}.{% if chance(0.75) %} Knowing {{ preferred|map(attribute='name')|join(' or ') }} would help but is not essential.{% endif +%}
      {% if chance(0.75) %}
      We pay {{ 'up to ' ~ high if chance(0.6) else 'from ' ~ low }} {{ period }}{{ ', after a signing bonus of ' ~ money(between(1, 6) * 500, 0) if chance(0.4) else '' }}.
      {% endif %}
      Apply to {{ email }}{{ ' by ' ~ closes if chance(0.75) else '' }}.
  - text: |
      {{ pick('VACANCY NOTICE', 'Job description') }} {{ fake.bothify('REQ-####') }}
      {{ row('Post', title) }}
      {% for part in some([['Employer', firm], ['Base', city], ['Reports to', boss], ['Basis', basis], ['Advertised', posted], ['Closing date', closes], ['Start date', begins]], between(4, 6)) %}
      {{ row(part[0], part[1]) }}
      {% endfor %}
      {{ row('Pay', low ~ ' to ' ~ high ~ ' ' ~ period if chance(0.8) else 'To be agreed') }}
      {{ row('Essential', required|map(attribute='name')|join('; ')) }}
      {{ row('Desirable', preferred|map(attribute='name')|join('; ') if chance(0.75) else 'n/a') }}
      {% if chance(0.6) %}
      {{ row('Benefits', benefits|map(attribute='name')|join('; ')) }}
      {% endif %}
      Interviews: week of {{ date(later(closes.value, 7)) }}. {{ visa if chance(0.6) else '' }}
  - text: |
      {% if chance(0.6) %}
      {{ fake.last_name() }} Recruitment is hiring for a client that we cannot name: {{ title }}, {{ city }}.
      {% else %}
      {{ pick("We're hiring!", 'Come and work with me!') }} {{ firm }} is after its next {{ title }}.
      {% endif %}
      {{ basis }}. {{ mode }}{{ ' ' ~ years ~ '+ yrs experience.' if chance(0.6) else '' }}
      Perks: {{ benefits|map(attribute='name')|join(pick(' / ', ', ')) }}
      {{ visa if chance(0.6) else '' }}
      {% if chance(0.75) %}
      Deadline extended from {{ date(later(closes.value, -7)) }} to {{ closes }}.
      {% endif %}
      {{ 'CVs to ' ~ email if chance(0.6) else 'Message me for details' }} #hiring
  - locales: [de_DE, es_ES]
    text: |
      {% if language == 'de' %}
      Die {{ firm }} sucht {{ 'zum ' ~ begins if chance(0.75) else 'ab sofort' }} in {{ city }}:
      {{ title }} (m/w/d) – {{ basis }}
      Sie bringen mit: {{ years ~ ' Jahre Berufserfahrung, ' if chance(0.6) else '' }}{{ required|map(attribute='name')|join(', ') }}.
      {{ 'Von Vorteil: ' ~ preferred|map(attribute='name')|join(', ') ~ '.' if chance(0.75) else '' }} {{ mode if chance(0.8) else '' }}
      {{ 'Gehalt: ' ~ low ~ ' bis ' ~ high ~ ' ' ~ period if chance(0.75) else 'Attraktive Vergütung' }}
      Bewerbung{{ ' bis ' ~ closes if chance(0.75) else '' }} an {{ email }}
      {% else %}
      {{ firm }} busca {{ title }} en {{ city }}. {{ basis }}. {{ mode if chance(0.8) else '' }}
      Imprescindible: {{ required|map(attribute='name')|join(', ') }}{{ ' y ' ~ years ~ ' años de experiencia' if chance(0.6) else '' }}.
      {{ 'Se valorará: ' ~ preferred|map(attribute='name')|join(', ') ~ '.' if chance(0.75) else '' }}
      Salario: {{ 'entre ' ~ low ~ ' y ' ~ high ~ ' ' ~ period if chance(0.75) else 'según valía' }}.
      Publicada el {{ posted }}. Envía tu CV a {{ email }}{{ ' hasta el ' ~ closes if chance(0.75) else '' }}.
      {% endif %}

fields:
  - {fact: title, keys: [job_title, position, role], descriptions: [The job on offer]}
  - {fact: firm, keys: [employer, company, hiring_company], descriptions: ['The employer, not an agency']}
  - {fact: city, keys: [job_location, city], descriptions: [The town where the job is based]}
  - {fact: basis, keys: [employment_type, job_type], choices: [full_time, part_time, contract, internship, volunteer]}
  - {fact: mode, keys: [work_mode, remote_policy, workplace], choices: [remote, hybrid, on_site], descriptions: ['Where the work is done, if stated']}
  - keys: [salary, pay, compensation]
    fields:
      - {fact: low, keys: [min, minimum, from]}
      - {fact: high, keys: [max, maximum, to]}
      - {fact: period, keys: [period, per], choices: [hour, day, month, year]}
  - {fact: high, keys: [max_pay, salary_max], descriptions: [The top of the pay range]}
  - {fact: years, keys: [min_years_experience, years_required]}
  - {fact: required, item: name, keys: [required_skills, must_have_skills], descriptions: [Only the skills that are essential]}
  - {fact: preferred, item: name, keys: [preferred_skills, nice_to_have], descriptions: [Skills that help but are optional]}
  - {fact: benefits, item: name, keys: [benefits, perks], descriptions: [Benefits other than pay and bonuses]}
  - {fact: visa, keys: [visa_sponsorship, sponsors_visas]}
  - {fact: closes, keys: [deadline, closing_date, apply_by], descriptions: [The last day to apply]}
  - {fact: posted, keys: [posted_on, date_posted]}
  - {fact: begins, keys: [start_date, job_starts]}
  - {fact: boss, keys: [reports_to, manager_title]}
  - {fact: email, keys: [contact_email, application_email]}
