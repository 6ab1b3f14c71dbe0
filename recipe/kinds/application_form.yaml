scanned: true
locales: [en_US, en_GB, en_AU, en_CA, en_IN]

words:
  bodies: [Rowing Club, Public Library, Allotment Society, Leisure Centre, Credit Union, Film Society, Climbing Gym, Housing Co-operative, Makers Workshop, Choral Union, Tennis Association]
  jobs: [Dental nurse, Bus driver, Civil engineer, Pastry chef, Bookkeeper, Primary teacher, Warehouse supervisor, Pharmacist, Web designer, Electrician, Care assistant, Land surveyor, Florist]
  nations: [Irish, Canadian, Nigerian, Polish, Indian, Brazilian, Filipino, British, Vietnamese, Kenyan, Italian, American]
  extras:
    en: [Locker, Parking permit, Guest pass, Evening classes, Equipment hire, Key fob, Printed card, Weekend access, Induction session, Bike storage]
    de: [Schließfach, Parkplatz, Gästekarte, Abendkurse, Sauna, Leihausrüstung]
    es: [Taquilla, Aparcamiento, Pase de invitado, Clases de tarde, Piscina, Alquiler de material]
  tiers: [standard, student, family, senior]
  tier_names:
    en: {standard: [Standard, Regular adult], student: [Student, In full-time study], family: [Family, Household], senior: [Senior, Pensioner]}
    de: {standard: [Regulär, Standard], student: [Studierende, Student], family: [Familie, Familientarif], senior: [Senioren, Rentner]}
    es: {standard: [General, Estándar], student: [Estudiante, Universitario], family: [Familiar, Familia], senior: [Jubilado, Sénior]}
  answers: {en: ['Yes', 'No'], de: [Ja, Nein], es: [Sí, 'No']}

facts:
  marks: pick(['[x]', '[ ]'], ['[x]', '[ ]'], ['[X]', '[ ]'], ['☒', '☐'], ['(x)', '( )'])
  blank: pick('__________', '', '..........', '____', '-')
  body: text(fake.city() ~ ' ' ~ (pick(bodies) if language == 'en' else pick('Turnverein', 'Ruderclub') if language == 'de' else pick('Club Deportivo', 'Club de Tenis')))
  first: fake.first_name()
  last: fake.last_name()
  name: text(first ~ ' ' ~ last)
  born: date(day(1950, 1962) if chance(0.2) else day(1975, 2003))
  signed: date(day(2022, 2027))
  address: text(fake.address().replace('\n', pick(', ', '\n')))
  email: text((first[0] ~ last)|lower|replace(' ', '') ~ pick('', between(1, 99)) ~ '@' ~ fake.safe_domain_name())
  phone: text(fake.phone_number())
  job: text(pick(jobs))
  nation: text(pick(nations))
  income: money(between(18, 120) * 1000, 0)
  fee: money(between(4, 60) * 5)
  reference: text(fake.bothify(pick('APP-#####', '??/####', '#######')).upper())
  kin: text(fake.first_name() ~ ' ' ~ pick(last, fake.last_name()))
  kin_phone: text(fake.phone_number())
  relation: text(pick('Sister', 'Spouse', 'Brother', 'Neighbour', 'Partner', 'Friend', 'Cousin'))
  level: 'pick(tiers if born.value.year < 1963 else tiers[:3])'
  style: between(0, 1)
  tier: label(level, '')
  wants: chance(0.5)
  news: label(wants, '')
  was_member: chance(0.4)
  former: label(was_member, '')
  options: some(extras[language], between(3, 5))
  chosen:
    count: options|length
    facts:
      is_ticked: chance(0.35)
      name: text(options[index])

layouts:
  - text: |
      {% macro tick(is_on) %}{{ marks[0 if is_on else 1] }}{% endmacro %}
      {{ body }}
      {{ pick('MEMBERSHIP APPLICATION', 'Application to join', 'New member form') }} (rev. {{ between(1, 12) }}/{{ between(2015, 2021) }})
      Full name: {{ name }}
      Date of birth: {{ born if chance(0.8) else blank }}
      Address: {{ address if chance(0.8) else blank }}
      Tel: {{ phone if chance(0.75) else blank }}   Email: {{ email if chance(0.75) else blank }}
      {% set has_tier = chance(0.8) %}
      Type:{{ tier if has_tier else '' }}{% for t in shuffled(tiers) %} {{ tick(has_tier and t == level) }} {{ tier_names.en[t][style] }}{% endfor +%}
      Extras:{% for c in chosen %} {{ tick(c.is_ticked) }} {{ c.name if c.is_ticked else c.name.value }}{% endfor +%}
      {% set has_answer = chance(0.8) %}
      Have you been a member before?{{ former if has_answer else '' }} {{ tick(has_answer and was_member) }} Yes {{ tick(has_answer and not was_member) }} No
      Occupation: {{ job if chance(0.8) else blank }}   Nationality: {{ nation if chance(0.75) else blank }}
      Signed: {{ blank }}  Date: {{ signed if chance(0.75) else blank }}
  - text: |
      {% macro tick(is_on) %}{{ marks[0 if is_on else 1] }}{% endmacro %}
      SECTION A - APPLICANT (please print)
      {{ row('Name', name) }}
      {% for part in some([['Nationality', nation], ['Occupation', job], ['D.O.B.', born], ['Mobile', phone], ['Gross annual income', income]], 4) %}
      {{ row(part[0], part[1] if chance(0.8) else blank) }}
      {% endfor %}
      SECTION B - {{ pick('IN AN EMERGENCY, CONTACT', 'NEXT OF KIN') }}
      {% set has_kin = chance(0.75) %}
      {{ row('Name', kin if has_kin else blank) }}
      {{ row('Relationship', relation if has_kin and chance(0.8) else blank) }}
      {{ row('Mobile', kin_phone if has_kin else blank) }}
      SECTION C
      {% if chance(0.6) %}
      {{ tick(not wants) }} Do NOT send me the newsletter{{ news if not wants else '' }}
      {{ tick(wants) }} Send me the newsletter{{ news if wants else '' }}
      {% else %}
      {{ tick(not was_member) }} First application  {{ tick(was_member) }} Rejoining{{ former }}
      {% endif %}
      OFFICE USE ONLY  Application no. {{ reference if chance(0.6) else blank }}  Fee paid {{ fee if chance(0.6) else blank }}  Checked by {{ fake.last_name() }}
  - text: |
      {{ pick('New form submission', 'You have a new response') }}: Join {{ body }}
      Submitted {{ signed }} {{ between(10, 23) }}:{{ between(10, 59) }} | Ref {{ reference }}
      {% set empty = pick('(no answer)', 'n/a', '—') %}

      Your name *
      {{ name }}
      {% for part in some([['E-mail', email], ['Best number to reach you', phone], ['What do you do for a living?', job], ['Where do you live?', address], ['Who should we call in an emergency?', kin]], 3) %}
      {{ part[0] }}
      {{ part[1] if chance(0.8) else empty }}
      {% endfor %}
      Which membership?
      {{ tier }}{{ tier_names.en[level][style] }}
      Keep me posted by newsletter
      {{ news ~ (pick('Yes please', 'true', 'Checked') if wants else pick('No thanks', 'false')) if chance(0.8) else empty }}
  - text: |
      To the Secretary, {{ body }}

      I, {{ name }}, {% if chance(0.75) %}born on {{ born }}, {% endif %}of {{ address if chance(0.8) else '______________' }}, apply for {{ tier }}{{ level }} membership and enclose {{ fee if chance(0.8) else '______' }}.
      {% if chance(0.75) %}
      {{ former }}{{ pick('My earlier membership lapsed some years ago.', 'I left when I moved away and wish to return.') if was_member else pick('I have never belonged before.', 'My brother is a member, but this is my first time.') }}
      {% endif %}
      I would also like (tick any):
      {% for c in chosen %}
      {{ marks[0 if c.is_ticked else 1] }} {{ c.name if c.is_ticked else c.name.value }}
      {% endfor %}
      Proposed by: {{ fake.name() }}, tel. {{ fake.phone_number() }}
      Dated {{ signed }}
  - locales: [de_DE, es_ES]
    text: |
      {% macro tick(is_on) %}{{ marks[0 if is_on else 1] }}{% endmacro %}
      {% set w = ['Aufnahmeantrag', 'Vor- und Nachname', 'Geburtsdatum', 'Anschrift', 'Telefon', 'Tarif', 'Zusatzleistungen', 'Newsletter erwünscht?', 'Notfallkontakt', 'Datum'] if language == 'de'
        else ['Solicitud de alta', 'Nombre y apellidos', 'Fecha de nacimiento', 'Domicilio', 'Teléfono', 'Modalidad', 'Servicios adicionales', '¿Desea recibir el boletín?', 'Contacto de emergencia', 'Fecha'] %}
      {{ w[0] }} – {{ body }}
      {{ w[1] }}: {{ name }}
      {% for part in [[w[2], born], [w[3], address], [w[4], phone], [w[8], kin]] %}
      {{ part[0] }}: {{ part[1] if chance(0.8) else blank }}
      {% endfor %}
      {{ w[5] }}:{{ tier }}{% for t in tiers %} {{ tick(t == level) }} {{ tier_names[language][t][style] }}{% endfor +%}
      {{ w[6] }}:{% for c in chosen %} {{ tick(c.is_ticked) }} {{ c.name if c.is_ticked else c.name.value }}{% endfor +%}
      {% set has_answer = chance(0.8) %}
      {{ w[7] }}{{ news if has_answer else '' }} {{ tick(has_answer and wants) }} {{ answers[language][0] }} {{ tick(has_answer and not wants) }} {{ answers[language][1] }}
      {{ w[9] }}: {{ signed }}

fields:
  - {fact: name, keys: [applicant, applicant_name, full_name], descriptions: [Who is applying]}
  - {fact: body, keys: [organisation, applying_to], descriptions: [The body that the applicant wants to join]}
  - {fact: born, keys: [date_of_birth, dob, birth_date]}
  - {fact: address, keys: [address, home_address], descriptions: [The applicant's whole address]}
  - {fact: email, keys: [email, email_address]}
  - {fact: phone, keys: [phone, applicant_phone, telephone], descriptions: [The applicant's own number]}
  - {fact: job, keys: [occupation, profession]}
  - {fact: nation, keys: [nationality, citizenship]}
  - {fact: income, keys: [income, annual_income]}
  - {fact: tier, keys: [membership_type, plan, tier], choices: [standard, student, family, senior, corporate], descriptions: [The membership that was chosen]}
  - {fact: chosen, item: name, keys: [selected_extras, add_ons, options_ticked], descriptions: [Only the extras that are ticked, The extra services asked for]}
  - {fact: news, keys: [newsletter, wants_newsletter, newsletter_opt_in], descriptions: ['Whether they want the newsletter, if answered']}
  - {fact: former, keys: [previous_member, was_member_before], descriptions: [Whether they have belonged before]}
  - keys: [emergency_contact, in_case_of_emergency]
    fields:
      - {fact: kin, keys: [name, full_name]}
      - {fact: kin_phone, keys: [phone, number]}
      - {fact: relation, keys: [relationship, relation]}
  - {fact: signed, keys: [application_date, submitted_on], descriptions: [When the form was signed or sent]}
  - {fact: fee, keys: [fee_paid, payment], descriptions: [The sum paid with the form]}
  - {fact: reference, keys: [application_number, reference]}
