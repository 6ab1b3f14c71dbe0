locales: [en_US, en_GB, en_AU, en_IN, en_CA]

words:
  topics:
    en: [Warehouse lighting refit, Q3 packaging order, Website redesign, Annual audit, Fleet servicing, Trade fair stand, Payroll migration, Catalogue reprint, Office move, Lab calibration, Security review, Spring campaign, Translation of manuals]
    de: [Messestand Hannover, Wartung der Aufzüge, Neuer Katalog, Umzug des Lagers, Jahresabschluss]
    es: [Reforma de la oficina, Catálogo de otoño, Auditoría anual, Mantenimiento de la flota, Nueva web]
  jobs: [Account Manager, Head of Procurement, 'Director, Client Services', Senior Project Engineer, Operations Lead, Finance Business Partner, Regional Sales Manager (North), Office Coordinator, Founder & CEO]
  endings: [Ltd, Inc., Group, '& Partners LLP', Solutions, Trading Co., Engineering Ltd]
  rooms: [Room 4B, the Birch Room, Conference Room 2, Zoom, Microsoft Teams, Harbour Café, the Mill Street depot, Suite 310]
  files: [quote_v3.pdf, Agenda.docx, floorplan-final.dwg, Budget 2.xlsx, SOW_signed.pdf, timeline.png, minutes.txt, price-list.csv, Slides (draft).pptx, photos.zip]
  chores: [send the revised drawings, confirm the headcount, sign the order form, book the courier, update the budget sheet, chase the landlord, circulate the minutes, check the stock levels, draft the press note, renew the permit]

facts:
  first: fake.first_name()
  last: fake.last_name()
  house: fake.last_name()
  domain: house|lower|replace(' ', '')|replace("'", '') ~ '.example'
  sender: text(first ~ ' ' ~ last)
  email: text(pick(first ~ '.' ~ last, first[0] ~ last)|lower|replace(' ', '') ~ '@' ~ domain)
  firm: text(house ~ ' ' ~ (pick(endings) if language == 'en' else 'GmbH' if language == 'de' else 'y Asociados S.L.'))
  job: text(pick(jobs) if language == 'en' else pick('Vertriebsleitung', 'Key Account Manager') if language == 'de' else pick('Responsable de ventas', 'Gerente de cuentas'))
  phone: text(fake.phone_number())
  other: fake.first_name()
  recipient: text(other ~ ' ' ~ fake.last_name())
  other_email: other|lower|replace(' ', '') ~ '@' ~ fake.safe_domain_name()
  copies:
    count: pick(0, 0, 1, 2, 3)
    facts:
      email: text(fake.safe_email())
  topic: pick(topics[language])
  subject: text(topic ~ (pick('', ' - next steps', ' / update', fake.numerify(' (job-####)')) if language == 'en' else ''))
  sent: date(day(2015, 2027))
  meeting: date(later(sent.value, between(3, 20)))
  old_meeting: date(later(meeting.value, pick(-2, -1, 2, 7)))
  hour: text(pick('9:30', '10:00', '11:15 am', '2 pm', '14:30', '4:00 PM') if language == 'en' else pick('9:30', '11:00', '15:15'))
  venue: pick(rooms)
  the: "'the ' if venue.startswith('the ') else ''"
  room: text(venue.removeprefix('the '))
  deadline: date(later(sent.value, between(2, 30)))
  quote: money(between(20, 900) * 25, pick(0, 2))
  old_quote: money(quote.value * pick(1.1, 1.2, 0.9), 0)
  is_urgent: chance(0.5)
  urgent: >-
    label(is_urgent, pick('This is holding everything up, so please treat it as a priority.', 'Sorry to push, but it really cannot wait.', 'Time is very tight on this one!') if is_urgent
    else pick('No rush on this.', 'It is not urgent.', 'There is no hurry at our end.'))
  names: some(files, 3)
  attachments:
    count: pick(0, 1, 1, 2, 3)
    facts:
      name: text(names[index])
  todo: some(chores, 3)
  actions:
    count: between(1, 3)
    facts:
      owner: text(fake.first_name())
      task: text(todo[index])
      due: date(later(sent.value, between(2, 25)))
  bye: pick('Best regards,', 'Thanks,', 'Kind regards', 'Cheers,', 'Best,')

layouts:
  - text: |
      From: {{ sender }} <{{ email }}>
      To: {{ recipient }} <{{ other_email }}>
      {% if copies %}
      Cc: {{ copies|map(attribute='email')|join(', ') }}
      {% endif %}
      Date: {{ sent.written('%a, %-d %b %Y') }} {{ between(10, 18) }}:{{ between(10, 59) }}
      Subject: {{ subject.spelled(pick('RE: ', 'Re: ') ~ subject.value) }}

      {{ other }}, {{ pick('that day no longer works. Let us meet on', 'change of plan, we now meet on', 'I have had to move us to') }} {{ meeting }}{% if chance(0.8) %} at {{ hour }}{% endif %}{% if chance(0.75) %} ({{ the }}{{ room }}){% endif %}. {{ urgent if chance(0.4) else '' }}

      {{ first }}
      {% if chance(0.75) %}
      {{ job }}, {{ firm }}, {{ phone }}
      {% endif %}

      On {{ date(later(sent.value, -between(1, 5))) }}, {{ recipient.value }} wrote:
      > {{ pick('Shall we say', 'I have pencilled in') }} {{ old_meeting }}?
      > {{ other }} | {{ pick(jobs) }} | {{ fake.phone_number() }}
  - text: |
      {% if chance(0.6) %}
      From: {{ email }}
      Sent: {{ sent }}
      Subject: {{ subject }}

      {% endif %}
      {{ pick('Hi', 'Dear', 'Good morning') }} {{ recipient }},

      {{ pick('Having checked the figures, our price is now', 'Please ignore my earlier figure. The right one is', 'We have reworked the quote, and it comes to') }} {{ quote }}.{% if chance(0.75) %} {{ pick('Please reply by', 'I need your answer by') }} {{ deadline }}.{% endif %} {{ urgent if chance(0.6) else '' }}

      {{ bye }}
      {{ sender }}
      {% if chance(0.8) %}
      {{ job }} | {{ firm }}
      {% endif %}
      {% if chance(0.8) %}
      {{ 'T ' ~ phone ~ '  ' if chance(0.8) else '' }}F {{ fake.phone_number() }}
      {% endif %}

      -----Original Message-----
      From: {{ other_email }}
      {{ pick('Can you confirm the quote of', 'Is it still', 'We have you down for') }} {{ old_quote }}? My director, {{ fake.name() }}, is asking.
  - text: |
      Subject: {{ subject }}
      From: {{ email }}
      Sent: {{ sent }}
      {% if attachments %}
      Attachments: {{ attachments|map(attribute='name')|join('; ') }}
      {% endif %}

      {{ pick('All,', 'Team,', 'Hi everyone,') }}
      {{ pick('Actions from today', 'As agreed', 'Still open') }}:
      {% for a in actions %}
      - {{ a.owner }} {{ pick('to', 'will') }} {{ a.task }}{{ ' by ' ~ a.due if chance(0.75) else '' }}
      {% endfor %}
      {{ pick('', fake.first_name() ~ ' has already paid the deposit, so nothing to do there.') }}
      {% if chance(0.75) %}
      Next meeting: {{ meeting }}, {{ hour }}, {{ the }}{{ room }}.
      {% else %}
      The meeting on {{ old_meeting }} is cancelled.
      {% endif %}

      {{ sender }}
      {{ pick('Sent from my phone', 'Please consider the environment before printing.', '') }}
  - text: |
      {{ subject }}
      {{ sender }} <{{ email }}>  {{ sent }}
      to {{ recipient }}{{ ', cc ' ~ copies|map(attribute='email')|join(', ') if copies else '' }}

      Hello {{ other }},
      {{ fake.name() }} at {{ fake.company() }} {{ pick('suggested that I write', 'gave me your name') }}. {% if chance(0.75) %}We can do the work for {{ quote }}; others charge about {{ money(quote.value * 1.4, 0) }}.{% else %}I can price the work once I have seen the brief.{% endif %}{% if chance(0.6) %} Could you let me know by {{ deadline }}?{% endif +%}
      {% if attachments %}
      I attach {{ attachments|map(attribute='name')|join(' and ') }}.{{ ' I will send references.pdf next week.' if chance(0.4) else '' }}
      {% endif %}
      --
      {{ sender.value }}, {{ job }}
      {{ firm }}
      {{ phone if chance(0.75) else 'www.' ~ domain }}
  - locales: [de_DE, es_ES]
    text: |
      {% set is_german = language == 'de' %}
      {{ 'Von' if is_german else 'De' }}: {{ sender }} <{{ email }}>
      {{ 'An' if is_german else 'Para' }}: {{ recipient }}
      {{ 'Gesendet' if is_german else 'Enviado' }}: {{ sent }}
      {{ 'Betreff' if is_german else 'Asunto' }}: {{ subject }}

      {% if is_german %}
      Guten Tag,
      unser Termin verschiebt sich vom {{ old_meeting }} auf den {{ meeting }}, {{ hour }} Uhr.{% if chance(0.75) %} Das Angebot liegt nun bei {{ quote }} statt {{ old_quote }}.{% endif %}{% if chance(0.6) %} Bitte antworten Sie bis zum {{ deadline }}.{% endif +%}
      Viele Grüße
      {% else %}
      Buenos días:
      La reunión del {{ old_meeting }} pasa al {{ meeting }} a las {{ hour }}.{% if chance(0.75) %} El presupuesto ya no es de {{ old_quote }}, sino de {{ quote }}.{% endif %}{% if chance(0.6) %} Ruego respuesta antes del {{ deadline }}.{% endif +%}
      Un saludo,
      {% endif %}
      {{ sender.value }}
      {{ job if chance(0.75) else '' }}
      {{ firm }}{{ ' · Tel. ' ~ phone if chance(0.75) else '' }}

fields:
  - {fact: sender, keys: [sender_name, author, from_name], descriptions: [Who wrote the latest message, The sender's full name]}
  - {fact: email, keys: [sender_email, from_address], descriptions: [The email address of the latest message's sender]}
  - {fact: recipient, keys: [recipient_name, addressee], descriptions: [The person to whom the latest message is addressed]}
  - {fact: copies, item: email, keys: [cc, copied_to], descriptions: [The addresses in copy]}
  - {fact: subject, keys: [subject_line, subject_header], descriptions: [The whole subject line]}
  - {fact: sent, keys: [sent_on, date_sent, email_date], descriptions: [When the latest message was sent]}
  - keys: [sender_details, sender_signature]
    fields:
      - {fact: firm, keys: [company, organisation]}
      - {fact: job, keys: [job_title, position]}
      - {fact: phone, keys: [phone, telephone], descriptions: [Not a fax number]}
  - {fact: meeting, keys: [meeting_date, next_meeting_date], descriptions: [The day of the meeting as now planned]}
  - {fact: hour, keys: [meeting_time, start_time], descriptions: [When the meeting starts]}
  - {fact: room, keys: [meeting_place, venue], descriptions: [Where or on what platform they meet]}
  - {fact: quote, keys: [price, quoted_amount, quote], descriptions: [The price that the sender now offers]}
  - {fact: deadline, keys: [reply_by, response_deadline], descriptions: [By when the sender wants an answer]}
  - {fact: urgent, keys: [urgent, is_urgent], descriptions: ['Whether the sender says that it is pressing, if they say either way']}
  - {fact: attachments, item: name, keys: [attachments, attached_files], descriptions: [The names of files attached to this message]}
  - fact: actions
    keys: [assigned_tasks, action_items]
    descriptions: [Open tasks that are listed with an owner, The listed tasks for named team members]
    needs_description: true
    fields:
      - {fact: task, keys: [task, action]}
      - {fact: owner, keys: [owner, assignee]}
      - {fact: due, keys: [due, due_date]}
