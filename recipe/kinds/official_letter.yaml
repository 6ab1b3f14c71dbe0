scanned: true
locales: [en_GB, en_US, en_AU, en_CA]

words:
  bodies: [Borough Council, County Administration, District Authority, City Council, Municipal Office]
  units: [Planning and Building Control, Licensing Office, Customer and Resident Services, Department of Public Works, Regulatory Services]
  offices: [Senior Case Officer, Deputy Director, Head of Service, Clerk to the Committee, 'Team Leader, Casework', Principal Officer]
  permits: [a street trading licence, a residents' parking permit, consent to fell a tree, a rear extension, a housing grant, a pavement café permit, a dropped kerb]
  debts: [property tax, a parking penalty, waste collection charges, an overpaid allowance, water rates]
  proofs:
    en: [proof of address, bank statements, passport, site plan, tenancy agreement, insurance certificate, latest payslip, birth certificate]
    de: [Meldebescheinigung, Mietvertrag, Kontoauszüge, Lageplan, Gehaltsnachweis]
    fr: [justificatif de domicile, avis d'imposition, plan de masse, relevé bancaire, pièce d'identité]
  papers: [Guidance notes, Form R12, Prepaid envelope, Schedule of conditions, Statement of account, Location map, Privacy notice]
  acts: [Local Charges Act, Public Spaces Ordinance, Municipal Procedures Act, Residents Services Regulations]

facts:
  town: fake.city()
  body: text(town ~ ' ' ~ pick(bodies) if language == 'en' else ('Stadtverwaltung ' if language == 'de' else 'Mairie de ') ~ town)
  unit: text(pick(units))
  office_address: fake.street_address().replace('\n', ', ') ~ ', ' ~ town
  recipient: text(fake.first_name() ~ ' ' ~ fake.last_name())
  address: text(fake.address())
  reference: text(fake.bothify(pick('??/####/###', '##-?-#####', 'CS######')).upper())
  theirs: text(fake.bothify('???-##').upper())
  written: date(day(2010, 2027))
  earlier: date(later(written.value, -between(10, 70)))
  deadline: date(later(written.value, pick(14, 21, 28, 30)))
  hearing: date(later(written.value, between(35, 60)))
  signer: text(fake.first_name() ~ ' ' ~ fake.last_name())
  office: text(pick(offices))
  phone: text(fake.phone_number())
  base: money(price(40, 1800))
  charge: money(between(2, 12) * 5)
  due: money(base.value + charge.value)
  appeal: number(pick(14, 21, 28, 30, 60))
  act: text(pick(acts) ~ ' ' ~ between(1972, 2009))
  is_granted: chance(0.5)
  outcome: >-
    label('granted' if is_granted else 'refused', pick('has been approved', 'has succeeded, despite two objections', 'is allowed, subject to the usual conditions') if is_granted
    else pick('has not been successful', 'cannot be approved', 'is declined, although the officer had recommended approval'))
  needed: some(proofs[language], 4)
  documents:
    count: between(1, 3)
    facts:
      name: text(needed[index])
  sent_with: some(papers, 2)
  enclosures:
    count: between(0, 2)
    facts:
      name: text(sent_with[index])

layouts:
  - text: |
      {{ body }}
      {{ unit if chance(0.8) else office_address }}

      {{ recipient }}
      {{ address }}

      Our ref: {{ reference }}{{ '   Your ref: ' ~ theirs if chance(0.6) else '' }}
      {{ written }}

      Dear {{ pick('Sir or Madam', 'Applicant') }},
      Your application of {{ earlier }} for {{ pick(permits) }} {{ outcome }}.{% if chance(0.6) %} The decision is made under the {{ act }}.{% endif %}{% if not is_granted and chance(0.8) %} You have {{ appeal }} days in which to appeal.{% endif +%}

      Yours faithfully,
      {{ signer }}
      {{ office }}
      {{ 'Enc: ' ~ enclosures|map(attribute='name')|join('; ') if enclosures else '' }}
  - text: |
      {{ pick('FINAL NOTICE', 'Reminder of unpaid charges', 'NOTICE TO PAY') }}
      Issued {{ written }} by {{ body }}, {{ office_address }}
      To: {{ recipient }}{{ ', ' ~ address if chance(0.75) else '' }}
      Case {{ reference }}

      We wrote on {{ earlier }} about {{ base }} owed for {{ pick(debts) }}. With costs of {{ charge }}, you must now pay {{ due }}{{ ' by ' ~ deadline if chance(0.8) else ' at once' }}.{% if chance(0.6) %} Otherwise the debt may rise to {{ money(due.value * 1.5) }}.{% endif +%}
      {{ 'Any appeal must be lodged within ' ~ appeal ~ ' days.' if chance(0.4) else '' }}
      {{ 'Enquiries: ' ~ phone if chance(0.75) else '' }}
      This notice is produced by computer and is not signed.
  - text: |
      {{ written }}
      Dear {{ recipient }},

      Thank you for your letter of {{ earlier }}{{ ' (your reference ' ~ theirs ~ ')' if chance(0.6) else '' }}. Before we can go further, please send the following{{ ' no later than ' ~ deadline if chance(0.8) else '' }}:
      {% for d in documents %}
      {{ loop.index }}. {{ d.name }}
      {% endfor %}
      {{ pick('We already hold your ' ~ needed[3] ~ '.', 'There is no need to send your ' ~ needed[3] ~ '.', '') }} Quote {{ reference }}{{ ' if you ring us on ' ~ phone if chance(0.6) else ' when you reply' }}.

      Sincerely,
      {{ signer }}{{ ', ' ~ office if chance(0.8) else '' }}
      {{ unit }}, {{ body }}
      {{ 'cc: ' ~ fake.name() if chance(0.4) else '' }}
  - text: |
      {{ body }} | {{ office_address }}{{ ' | Tel ' ~ phone if chance(0.75) else '' }} | Fax {{ fake.phone_number() }}
      File no. {{ reference }}

      In the matter of {{ recipient }}
      TAKE NOTICE that{{ ', under the ' ~ act ~ ',' if chance(0.75) else '' }} you are to attend a hearing about {{ pick(permits + debts) }} on {{ hearing }}{{ ', postponed from ' ~ date(later(hearing.value, -14)) if chance(0.6) else '' }}.
      {% if chance(0.75) %}
      Bring with you: {{ documents|map(attribute='name')|join(', ') }}.
      {% endif %}
      {% if chance(0.6) %}
      Confirm by {{ deadline }} that you will come.
      {% endif %}
      {% if enclosures %}
      Enclosed: {{ enclosures|map(attribute='name')|join(', ') }}
      {% endif %}

      Dated {{ written }}
      {{ signer }}, {{ office }}
  - locales: [de_DE, fr_FR]
    text: |
      {{ body }} · {{ office_address }}

      {{ recipient }}
      {{ address }}

      {% if language == 'de' %}
      Aktenzeichen: {{ reference }}   Datum: {{ written }}
      {% if chance(0.6) %}
      Ihr Antrag vom {{ earlier }} wird {{ outcome.spelled('bewilligt' if is_granted else 'abgelehnt') }}. Die Gebühr von {{ due }} ist bis zum {{ deadline }} zu zahlen. Widerspruch ist binnen {{ appeal }} Tagen möglich.
      {% else %}
      Zu Ihrem Schreiben vom {{ earlier }} fehlen noch: {{ documents|map(attribute='name')|join(', ') }}. Bitte reichen Sie dies bis zum {{ deadline }} nach. Rückfragen unter {{ phone }}.
      {% endif %}
      Im Auftrag
      {% else %}
      Le {{ written }}   N/Réf. : {{ reference }}
      {% if chance(0.6) %}
      Votre demande du {{ earlier }} {{ outcome.spelled('a reçu une suite favorable' if is_granted else "n'a pas pu être retenue") }}. Vous disposez de {{ appeal }} jours pour former un recours.
      {% else %}
      Suite à votre courrier du {{ earlier }}, merci de fournir avant le {{ deadline }} : {{ documents|map(attribute='name')|join(', ') }}.
      {% endif %}
      Pour le maire,
      {% endif %}
      {{ signer }}

fields:
  - {fact: body, keys: [issuing_authority, issuer, sender_organisation], descriptions: ['The body that sent it, without the department']}
  - {fact: unit, keys: [department, division]}
  - {fact: recipient, keys: [recipient, addressee], descriptions: [To whom it is written]}
  - {fact: address, keys: [recipient_address, mailed_to_address], descriptions: [The addressee's whole postal address]}
  - {fact: reference, keys: [case_number, file_reference, our_ref], descriptions: [The authority's own reference]}
  - {fact: theirs, keys: [recipient_reference, your_ref], descriptions: [The addressee's own reference]}
  - {fact: written, keys: [date, letter_date, issued_on], descriptions: [The date of this letter]}
  - {fact: deadline, keys: [deadline, act_by], descriptions: [The date by which to pay or reply]}
  - {fact: hearing, keys: [hearing_date, date_of_hearing]}
  - {fact: due, keys: [amount_due, amount_payable], descriptions: [What must be paid now]}
  - {fact: outcome, keys: [decision, outcome], choices: [granted, refused, withdrawn], descriptions: ['The result of the application, if decided']}
  - {fact: appeal, keys: [appeal_days, days_to_appeal]}
  - {fact: act, keys: [legal_basis, statute], descriptions: [The law that is cited]}
  - keys: [signatory, signed_by]
    fields:
      - {fact: signer, keys: [name, full_name]}
      - {fact: office, keys: [title, position]}
  - {fact: phone, keys: [contact_phone, telephone]}
  - {fact: documents, item: name, keys: [documents_requested, required_documents], descriptions: [What the addressee must still send or bring]}
  - {fact: enclosures, item: name, keys: [enclosures, enclosed], descriptions: [What comes with the letter]}
