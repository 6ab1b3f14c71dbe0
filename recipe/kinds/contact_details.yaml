locales: [en_US, en_US, en_GB, en_AU, en_CA]

words:
  jobs:
    en: [Senior Account Manager, "Vice President, Operations", Head of Learning & Development, Structural Engineer, Co-founder and CTO, Practice Nurse, Associate Solicitor, Buyer, Regional Sales Director (North), Research Fellow, Payroll Specialist, Landscape Architect]
    de: [Geschäftsführung, Teamleitung Einkauf, Key Account Manager, Projektleitung Hochbau]
    fr: [Responsable des achats, Architecte DPLG, Chef de projet, Comptable]
  departments:
    en: [Client Services, Corporate Finance, Facilities Division, People Team, Technical Support, Export Desk]
    de: [Vertrieb Süd, Kundendienst, Finanzbuchhaltung]
    fr: [Service clients, Direction technique, Pôle export]
  trades: [Logistics, Instruments, Consulting, Foods, Design Studio, Biotech, Marine, Systems]
  forms: {USD: [", Inc.", " LLC", " Corp."], GBP: [" Ltd", " LLP", " plc"], AUD: [" Pty Ltd"], CAD: [" Inc.", " Ltd."], de: [" GmbH", " GmbH & Co. KG", " AG"], fr: [" SARL", " SAS"]}
  countries: {USD: [USA, United States], GBP: [UK, United Kingdom], AUD: [Australia], CAD: [Canada], de: [Deutschland], fr: [France]}
  preference_says:
    en: [[email, Writing is the surest way to reach me - I live in my inbox], [email, Please email rather than call], [phone, I rarely read email so give me a ring], [phone, Best to call], [sms, Texts are best as I can't take calls]]
    de: [[email, Am liebsten per E-Mail], [phone, Bitte anrufen statt schreiben]]
    fr: [[email, De préférence par courriel], [phone, Le mieux est de m'appeler]]

facts:
  land: currency if language == 'en' else language
  given: text(fake.first_name())
  family: text(fake.last_name() ~ ('-' ~ fake.last_name() if chance(0.15) else ''))
  honorific: text(pick('Dr', 'Dr.', 'Prof.')) if chance(0.3) else none
  job: text(pick(jobs[language]))
  department: text(pick(departments[language]))
  founder: fake.last_name()
  company: text(founder ~ pick(' ', ' ', ' & ' ~ fake.last_name() ~ ' ') ~ pick(trades) ~ pick(forms[land]))
  domain: founder|lower|select('in', 'abcdefghijklmnopqrstuvwxyz')|join ~ '.example.com'
  email: text(pick(given.value[0] ~ family.value, given.value[0] ~ family.value[0] ~ between(1, 99))|lower|select('in', 'abcdefghijklmnopqrstuvwxyz0123456789')|join ~ '@' ~ domain)
  website: text(pick('www.', 'https://') ~ domain)
  office: text(fake.phone_number())
  mobile: >-
    text(fake.numerify({'GBP':'07700 900###', 'AUD':'0491 57# ###', 'de':'+49 171 39200##', 'fr':'06 39 98 ## ##'}.get(land, pick('(%##) 555-01##', '+1 %##.555.01##'))))
  fax: text(fake.phone_number())
  street: >-
    text(fake.street_name() ~ ' ' ~ between(1, 140) if land == 'de' else between(1, 140) ~ ' ' ~ fake.street_name() if land in ['fr', 'GBP']
    else between(10, 9000) ~ ' ' ~ pick('', '', 'N. ', 'West ') ~ fake.street_name())
  unit: text(pick('Suite ', 'Unit ', 'Floor ') ~ between(2, 40)) if language == 'en' and chance(0.5) else none
  city: text(fake.city())
  region: text(fake.province_abbr() if land == 'CAD' else fake.state_abbr()) if land in ['USD', 'CAD', 'AUD'] else none
  postcode: text(fake.postcode())
  country: text(pick(countries[land]))
  preference: label(*pick(preference_says[language]))

layouts:
  - text: |
      {{ pick('Thanks, ' ~ fake.first_name() ~ '. Speak soon.', 'I have copied in ' ~ fake.name() ~ ' from accounts.', 'See you on Thursday.') }}{{ ' ' ~ preference ~ '.' if chance(0.4) }}

      {{ pick('Kind regards,', 'Best,', '--') }}
      {{ honorific ~ ' ' if honorific }}{{ given }} {{ family }}{{ pick(', MBA', ' (they/them)', ', CPA') if chance(0.3) }}
      {{ job }}{{ ' | ' ~ department if chance(0.5) }}
      {{ company }}
      {% for caption, fact in some([('T', office), ('M', mobile), ('F', fax), ('E', email), ('W', website)], between(2, 4)) %}{{ caption }}: {{ fact }}{{ ' | ' if not loop.last }}{% endfor %}

      {{ street ~ (', ' ~ unit if unit else '') ~ ', ' ~ city ~ (', ' ~ region if region else '') ~ ' ' ~ postcode if chance(0.6) }}
      {{ pick('This message is confidential. Report misdelivery to abuse@example.net.', 'Sent from my phone', 'Please think before you print.') }}
  - text: |
      {{ company }}
      {{ pick('Built to last', 'Since ' ~ between(1921, 2012), 'Your partner in growth') }}
      {{ given.spelled(given.value|upper) }} {{ family.spelled(family.value|upper) }}
      {{ job }}
      {{ unit ~ ', ' if unit }}{{ street }}
      {{ city }} {{ region ~ ' ' if region }}{{ postcode }}{{ ' ' ~ country if chance(0.4) }}
      {% for caption, fact in some([('Direct', office), ('Cell', mobile), ('Fax', fax)], between(1, 3)) %}
      {{ caption }} {{ fact }}
      {% endfor %}
      {{ some([email, website], between(1, 2))|join('  ') }}
  - text: |
      Hi, it's {{ given }} {{ family }}{{ ' from ' ~ company if chance(0.5) }}. {{ pick("We've moved, so stop using", 'Your records still show') }} {{ between(1, 90) }} {{ fake.street_name() }}, {{ fake.city() }}. Everything should now go to {{ street }}{{ ', ' ~ unit if unit }}, {{ city }}{{ ', ' ~ region if region }}{{ ' ' ~ postcode if chance(0.7) }}. {{ 'My old number ' ~ fake.phone_number() ~ ' is dead; my mobile is ' ~ mobile if chance(0.6) else 'My desk line is ' ~ office }}{{ ' and my email is ' ~ email if chance(0.6) }}.{{ ' ' ~ preference ~ '.' if chance(0.6) }}
  - text: |
      BEGIN:VCARD
      VERSION:3.0
      N:{{ family }};{{ given }};;{{ honorific if honorific }};
      {{ 'ORG:' ~ company ~ (';' ~ department if chance(0.5) else '') ~ '\nTITLE:' ~ job if chance(0.7) else 'NOTE:met at the trade fair' }}
      {% for caption, fact in some([('TEL;TYPE=WORK', office), ('TEL;TYPE=CELL', mobile), ('TEL;TYPE=FAX', fax), ('EMAIL', email), ('URL', website)], between(2, 4)) %}
      {{ caption }}:{{ fact }}
      {% endfor %}
      ADR:;{{ unit if unit }};{{ street }};{{ city }};{{ region if region }};{{ postcode }};{{ country if chance(0.6) }}
      END:VCARD
  - text: |
      {{ pick('Staff directory', 'Member profile', 'Delegate record') }}
      {{ family }}, {{ given }}{{ ' (' ~ honorific ~ ')' if honorific }}
      {% for caption, fact in some([('Role', job), ('Dept', department), ('Employer', company), ('Office tel', office), ('Mobile', mobile), ('Mail', email), ('Note', preference)], between(3, 6)) %}
      {{ row(caption, fact) }}
      {% endfor %}
      {{ row('Fax', pick('n/a', '-', 'none')) }}
      {{ row('Post', (unit ~ ' ' if unit else '') ~ street ~ ' ' ~ city ~ ' ' ~ (region ~ ' ' if region else '') ~ postcode ~ ' ' ~ country) if chance(0.6) }}
      Assistant: {{ fake.name() }}, {{ fake.safe_email() }}
  - locales: [de_DE]
    text: |
      {{ preference ~ '.' if chance(0.4) }}
      Mit freundlichen Grüßen
      {{ pick('i. A. ', 'ppa. ', '') }}{{ honorific ~ ' ' if honorific }}{{ given }} {{ family }}
      {{ job }}{{ '\nAbteilung: ' ~ department if chance(0.5) }}
      {{ company }} · {{ street }} · {{ postcode }} {{ city }}{{ ' · ' ~ country if chance(0.3) }}
      {% for caption, fact in some([('Tel.', office), ('Mobil', mobile), ('Telefax', fax), ('E-Mail', email), ('Web', website)], between(2, 4)) %}
      {{ caption }}: {{ fact }}
      {% endfor %}
      Amtsgericht {{ fake.city() }}, HRB {{ between(1000, 99999) }}
  - locales: [fr_FR]
    text: |
      {{ family.spelled(family.value|upper) }} {{ given }}
      {{ job }}{{ ' - ' ~ department if chance(0.5) }}
      {{ company }}
      {{ street }}
      {{ postcode }} {{ city }}{{ ', ' ~ country if chance(0.4) }}
      {% for caption, fact in some([('Fixe', office), ('Portable', mobile), ('Télécopie', fax), ('Courriel', email)], between(1, 3)) %}
      {{ caption }} : {{ fact }}
      {% endfor %}
      {{ preference if chance(0.4) else 'SIREN ' ~ fake.numerify('### ### ###') }}

fields:
  - {fact: family, keys: [last_name, surname, family_name], descriptions: [The main contact's family name]}
  - {fact: given, keys: [first_name, given_name, forename]}
  - {fact: honorific, keys: [honorific, name_prefix], descriptions: [Such as Dr or Prof]}
  - {fact: job, keys: [job_title, position, role]}
  - {fact: department, keys: [department, division]}
  - {fact: company, keys: [company, organization, employer], descriptions: [The full name with its legal form]}
  - {fact: email, keys: [email, email_address], descriptions: [The contact's own address]}
  - {fact: office, keys: [office_phone, work_landline, desk_phone], descriptions: [Not a mobile or fax]}
  - {fact: mobile, keys: [mobile, cell_phone], descriptions: [The current mobile number]}
  - {fact: fax, keys: [fax, fax_number]}
  - {fact: website, keys: [website, url], descriptions: [Only if one is written out]}
  - keys: [address, postal_address, current_address]
    fields:
      - {fact: street, keys: [street_address, street, line1], descriptions: ["Street and number, without the suite or floor"], needs_description: true}
      - {fact: unit, keys: [unit, suite_or_floor]}
      - {fact: city, keys: [city, town, locality]}
      - {fact: region, keys: [state, state_or_province]}
      - {fact: postcode, keys: [postal_code, zip, postcode]}
      - {fact: country, keys: [country, country_name], descriptions: [Only if written]}
  - {fact: city, keys: [city, town], descriptions: [Where the contact is now]}
  - {fact: postcode, keys: [postcode, zip_code]}
  - {fact: preference, keys: [preferred_contact_method, best_channel], choices: [email, phone, sms, post], descriptions: [Only if a preference is stated]}
