weight: 2
locales: [en_US, en_US, en_GB, en_AU, en_CA]

words:
  # `giver` supplies the thing, and `taker` gets it.
  deals:
    - {sort: lease, titles: [Commercial Lease, Lease Agreement, Lease of Business Premises], giver: [Landlord, Lessor], taker: [Tenant, Lessee],
       duty: 'TAKER shall keep the Premises in good repair and shall not sublet them', pays: 'TAKER shall pay rent of', per: per month, low: 700, high: 9000}
    - {sort: employment, titles: [Employment Agreement, Contract of Employment, Executive Service Agreement], giver: [Employee, Executive], taker: [Employer, Company],
       duty: 'GIVER shall devote all working time to this employment', pays: 'GIVER shall receive a base salary of', per: per annum, low: 32000, high: 240000}
    - {sort: supply, titles: [Master Supply Agreement, Framework Purchase Agreement, Manufacturing and Supply Agreement], giver: [Supplier, Seller, Vendor], taker: [Buyer, Purchaser],
       duty: 'GIVER shall deliver the Goods to the specification in Schedule 2', pays: 'TAKER shall pay for the Goods a total price of', per: before tax, low: 9000, high: 900000}
    - {sort: licence, titles: [Software License Agreement, Trade Mark Licence, Patent License Agreement], giver: [Licensor], taker: [Licensee],
       duty: 'TAKER shall not sublicense the Licensed Rights', pays: 'TAKER shall pay a fee of', per: per year, low: 2000, high: 150000}
    - {sort: loan, titles: [Loan Agreement, Term Facility Agreement, Secured Bridge Loan Agreement], giver: [Lender], taker: [Borrower],
       duty: 'TAKER shall apply the Loan solely to working capital', pays: 'GIVER shall advance the principal sum of', per: in one drawing, low: 10000, high: 2000000}
    - {sort: consulting, titles: [Consulting Agreement, Consultancy Services Agreement, Independent Advisor Agreement], giver: [Consultant, Advisor], taker: [Client, Company],
       duty: 'GIVER shall give advice as an independent consultant, with due skill and care', pays: 'TAKER shall pay a retainer of', per: per month, low: 1500, high: 25000}
    - {sort: confidentiality, titles: [Confidentiality Agreement, Non-Disclosure Agreement, Secrecy Undertaking], giver: [Discloser, Disclosing Party], taker: [Recipient, Receiving Party],
       duty: 'TAKER shall hold the Information in confidence and use it for the Purpose alone', pays: '', per: '', low: 1, high: 2}
  stems: [Alderbrook, Northvale, Kestrel Ridge, Bluewater, Orrin, Tamarack, Veltrix, Halcyon Bay, Ironleaf, Quillon, Marlowe & Finch, Sable Point, Corvane, Three Oaks, Lumora, Redfern, Axton-Pryce, Greyhaven, Wrenfield, Pellam]
  trades: [Holdings, Capital, Industries, Technologies, Partners, Group, International, Biosciences, Logistics, Ventures, Systems, Foods, Energy]
  endings:
    USD: [', Inc.', ' LLC', ' Corporation', ', L.P.', ' Corp.']
    GBP: [' Limited', ' Ltd', ' plc', ' (UK) Limited']
    AUD: [' Pty Ltd', ' Pty Limited', ' Limited']
    CAD: [' Inc.', ' Ltd.', ' Corporation']
  places:
    USD: [Delaware, New York, California, Texas, Nevada, Illinois, Massachusetts, Florida, Ohio, New Jersey, Washington, Colorado, North Carolina, Minnesota, Virginia, Oregon]
    GBP: [England and Wales, Scotland, Northern Ireland, Ireland, Jersey, Singapore]
    AUD: [New South Wales, Victoria, Queensland, Western Australia, New Zealand]
    CAD: [Ontario, British Columbia, Alberta, Nova Scotia, Manitoba]
    EUR: [Portugal, Malta, Luxemburg]
  seats: [London, Chicago, Geneva, Toronto, Stockholm, Denver, Paris, Atlanta]
  offices: [Chief Executive Officer, President, Managing Director, 'Vice President, Corporate Development', General Counsel, Chief Financial Officer, Company Secretary, Director, SVP and Treasurer]
  legal_dates: ['%B %-d, %Y', '%-d %B %Y', '%-d{th} day of %B, %Y', '%-d{th} day of %B %Y', '%b. %-d, %Y']
  spelt: {1: one, 2: two, 3: three, 4: four, 5: five, 7: seven, 10: ten, 14: fourteen, 15: fifteen, 30: thirty, 45: forty-five, 60: sixty, 90: ninety, 6: six, 9: nine, 12: twelve, 18: eighteen, 24: twenty-four, 36: thirty-six}
  boilerplate:
    - [Severability, 'If a court finds any provision invalid, the rest shall remain in force.']
    - [Waiver, 'No delay in exercising a right waives it, and a waiver binds only if given in writing.']
    - [Entire Agreement, 'This document supersedes all earlier understandings between the parties, oral or written.']
    - [Counterparts, 'This Agreement may be signed in two (2) or more counterparts, which together form one instrument.']
    - [Assignment, 'Neither party may transfer its rights without the prior written consent of the other, save to an Affiliate.']
    - [Force Majeure, 'Neither party answers for delay caused by fire, flood, strike or war, if it tells the other within five (5) days.']
    - [Notices, 'A notice sent by post is deemed received three (3) business days after posting to the address first written above.']
    - [Headings, 'Headings are for convenience only. The singular includes the plural.']
    - [Amendment, 'No change is effective unless signed by an authorized officer of each party.']
    - [Survival, 'Sections 4, 7 and 11 survive expiry of the Term.']
    - [Costs, 'Each party bears its own legal costs incurred before the Effective Date.']
    - [Third Parties, 'No person other than a party or its permitted successors may enforce these terms.']
    - [Business Day, 'This means a day on which banks are open in London and New York.']
    - [Anti-Bribery, 'Neither party shall offer anything of value to a public official, or any gift above $100 to the staff of the other.']
    - [Records, 'Each party shall keep its books for six (6) years and open them to audit on ten (10) days'' request.']
    - [Publicity, 'Neither party shall issue a press release without approval, unless a stock exchange requires it.']
    - [No Partnership, 'Nothing here makes either party the agent or partner of the other.']
    - [Remedies, 'The rights given here are cumulative, and include the right to seek an injunction without posting bond.']
    - [Further Assurance, 'Each party shall sign whatever further papers are reasonably needed to give effect to this Agreement.']
    - [Construction, 'Both parties have had advice of counsel, and no ambiguity is to be read against the drafter.']
  abroad:
    de: {title: Gewerbemietvertrag, roles: [Vermieterin, Mieterin], laws: [Deutschland, Österreich, Liechtenstein],
         renews: Der Vertrag verlängert sich danach stillschweigend., ends: Eine stillschweigende Verlängerung ist ausgeschlossen.}
    fr: {title: Contrat de bail professionnel, roles: [Bailleur, Preneur], laws: [France, Belgique, Suisse],
         renews: Il se renouvelle par tacite reconduction., ends: 'Il prend fin à son terme, sans reconduction tacite.'}

facts:
  is_english: language == 'en'
  deal: pick(deals) if is_english else deals[0]
  category: label(deal.sort, '')
  title: text((pick(deal.titles) if is_english else abroad[language].title)|upper if chance(0.6) else pick(deal.titles) if is_english else abroad[language].title)
  roles: '[pick(deal.giver), pick(deal.taker)] if is_english else abroad[language].roles'
  giver_at: between(0, 1) if is_english else 0
  firms: some(stems, 2)
  in_capitals: chance(0.25)
  parties:
    count: 2
    facts:
      is_person: index == giver_at and (deal.sort == 'employment' or (deal.sort == 'consulting' and chance(0.5)))
      plain: >-
        fake.last_name() ~ pick([' Immobilien GmbH', ' & Partner KG', ' Handels AG'] if language == 'de' else [' Patrimoine SAS', ' et Fils SARL', ' Conseil SA']) if not is_english else fake.first_name() ~ pick(' ', ' ', ' J. ', ' M. ') ~ fake.last_name() if is_person
        else firms[index] ~ ' ' ~ pick(trades) ~ pick(endings[currency])
      name: text(plain|upper if in_capitals else plain)
      role: text(roles[0 if index == giver_at else 1])
      home: text(pick(places[currency]))
      address: text(fake.address().replace('\n', ', '))
  giver: parties[giver_at].name
  taker: parties[1 - giver_at].name
  landlord: giver if deal.sort == 'lease' else none
  signers:
    count: 2
    facts:
      name: text(parties[index].plain if parties[index].is_person else fake.first_name() ~ ' ' ~ fake.last_name())
      office: text(pick(offices))
  form: pick(legal_dates)
  the: "'the ' if 'day of' in form else ''"
  made: date(day(1998, 2027))
  start: date(later(made.value, between(3, 60)))
  end: date(later(start.value, pick(364, 729, 1095, 1825)))
  months: number(pick(6, 9, 12, 18, 24, 36))
  notice: number(pick(14, 30, 30, 45, 60, 90))
  cure: pick(5, 7, 10, 15)
  amount: money(between(deal.low // 50, deal.high // 50 + 1) * 50, pick(0, 2))
  deposit: money(amount.value * pick(1.5, 2, 3), 0)
  law: text(pick(places[currency] if is_english else abroad[language].laws))
  state: pick('the State of ', 'the State of ', '') if currency == 'USD' and law.value not in ['Massachusetts', 'Virginia'] else 'the Commonwealth of ' if currency == 'USD' else ''
  does_renew: chance(0.5)
  renewal: >-
    label(does_renew, abroad[language]['renews' if does_renew else 'ends'] if not is_english
    else pick('It then continues for like periods unless either party objects.', 'On expiry it shall renew automatically.',
    'It rolls over at each expiry without further action by either party.') if does_renew
    else pick('It shall not renew automatically.', 'Any extension requires a fresh written agreement.', 'It then lapses, and no renewal shall be implied.'))
  duty: deal.duty.replace('GIVER', 'The ' ~ roles[0]).replace('TAKER', 'The ' ~ roles[1])
  pays: deal.pays.replace('GIVER', 'The ' ~ roles[0]).replace('TAKER', 'The ' ~ roles[1])
  clause: between(3, 24)
  fillers: some(boilerplate, 4)

layouts:
  # The preamble.
  - text: |
      {{ pick('', '', 'Execution version', 'DRAFT 3 - subject to contract', 'Schedule B') }}
      {{ title }}{{ category }}

      This Agreement is {{ pick('made', 'entered into', 'signed') }} on {{ the }}{{ made.written(form) }}, {{ pick('with effect from', 'to take effect on', 'and is effective as of') }} {{ the }}{{ start.written(form) }}, {{ pick('by and between', 'between') }}
      {%- for p in parties %} {{ p.name }}, {% if p.is_person %}an individual{% elif chance(0.8) %}{{ pick('organized under the laws of', 'incorporated in', 'formed and existing in') }} {{ p.home }}{% else %}a company{% endif %}{% if chance(0.6) %} {{ 'residing at' if p.is_person else pick('with offices at', 'having its principal place of business at') }} {{ p.address }}{% endif %} ({{ pick('the ', '', 'hereinafter the ') }}"{{ p.role }}"){{ '.' if loop.last else ', and' }}{% endfor +%}

      {% if chance(0.4) %}
      WHEREAS the parties exchanged a letter of intent on {{ later(made.value, -between(20, 200)).strftime('%B %-d, %Y') }}; NOW, THEREFORE, they agree as follows:
      {% endif %}
      1. {{ duty }}.
      {% if pays and chance(0.6) %}
      2. {{ pays }} {{ amount }} {{ deal.per }}.
      {% elif chance(0.6) %}
      2. The laws of {{ state }}{{ law }} apply.
      {% endif %}
  # A short agreement, whole.
  - text: |
      {{ title }}{{ category }}
      {{ pick('PARTIES', 'BETWEEN:') }}
      {% for p in parties %}
      ({{ loop.index }}) {{ p.name }}{% if not p.is_person and chance(0.75) %}, registered in {{ p.home }} under number {{ between(1000000, 9999999) }}{% endif %}{% if chance(0.4) %}, of {{ p.address }}{% endif %} ({{ p.role }})
      {% endfor %}

      {% if chance(0.6) %}
      This Agreement commences on {{ the }}{{ start.written(form) }} and runs for {{ months.in_words }} months. {{ renewal if chance(0.75) else '' }}
      {% else %}
      The {{ roles[1] }}'s obligations begin on the date of the last signature. {{ duty }}.
      {% endif %}
      {% if pays and chance(0.8) %}
      {{ pays }} {{ amount }} {{ deal.per }}{% if deal.sort == 'lease' %}, and lodge {{ deposit }} as security{% endif %}.
      {% endif %}
      {% if chance(0.6) %}
      Either party may end it for any reason on {{ notice }} days' notice.
      {% endif %}
      {% if chance(0.8) %}
      Disputes go to arbitration in {{ pick(seats) }}{% if chance(0.8) %}, and shall be decided under the law of {{ law }}{% endif %}.
      {% endif %}
  # Clauses from the middle, which name nobody.
  - text: |
      {% set parts = some(['term', 'notice', 'law', 'pay', 'filler'], between(3, 4)) %}
      {% for part in parts %}
      {{ clause + loop.index }}. {% if part == 'term' %}
      {{ pick('Term', 'Duration', 'TERM') }}. {% if chance(0.75) %}This Agreement remains in force for {{ spelt[months.value|int] }} ({{ months }}) months from the Effective Date.{% else %}This Agreement takes effect on {{ the }}{{ start.written(form) }} and expires on {{ the }}{{ end.written(form) }}.{% endif %} {{ renewal if chance(0.75) else '' }}{{ ' Accrued claims survive for a further five (5) years.' if chance(0.4) else '' }}
      {% elif part == 'notice' %}
      Termination. A party may terminate if a material breach is not cured within {{ spelt[cure] }} ({{ cure }}) days{% if chance(0.8) %}, or without cause on {{ pick('not less than ', 'at least ', '') }}{{ spelt[notice.value|int] }} ({{ notice }}) days' prior written notice{% endif %}.
      {% elif part == 'law' %}
      {{ pick('Governing Law', 'Choice of Law', 'Disputes') }}. {{ pick('This Agreement is governed by', 'These terms shall be construed under', 'Wherever a party is incorporated, all claims are subject to') }} the {{ pick('laws', 'internal laws', 'substantive law') }} of {{ state }}{{ law }}{{ pick('', ', without regard to its conflict of laws rules', ', and any arbitration shall sit in ' ~ pick(seats)) }}.
      {% elif part == 'pay' %}
      {{ category }}{{ duty }}.{% if pays %} {{ pays }} {{ amount }} {{ deal.per }}. Late sums incur a charge of {{ money(between(2, 9) * 25, 0) }}.{% endif +%}
      {% else %}
      {{ fillers[loop.index0]|join('. ') }}
      {% endif %}

      {% endfor %}
      - {{ between(2, 30) }} -
  # The signatures.
  - text: |
      {% if chance(0.6) %}
      {{ clause }}.{{ between(1, 9) }} This Agreement shall be interpreted under the laws of {{ state }}{{ law }}.
      {% else %}
      {{ clause }}.{{ between(1, 9) }} {{ fillers[0][1] }}
      {% endif %}

      {{ pick('IN WITNESS WHEREOF, the parties have executed this Agreement', 'AGREED and signed by the parties') }} {% if chance(0.6) %}on {{ the }}{{ made.written(form) }}{% else %}as of the date first written above{% endif %}.
      {% set is_signed = chance(0.75) %}
      {% for p in parties %}

      {{ p.name }}{{ ', individually' if p.is_person else '' }}
      {% if p.is_person %}
      {{ '/s/ ' ~ signers[loop.index0].name if is_signed else 'Signature: ______________' }}
      {% elif is_signed %}
      By: /s/ {{ signers[loop.index0].name }}
      {{ pick('Title', 'Its') }}: {{ signers[loop.index0].office }}
      {% else %}
      By: ______________
      Name:
      Title:
      {% endif %}
      {% endfor %}
  # An amendment, in which the old values distract.
  - text: |
      {{ pick('We refer to', 'This letter varies', 'This Amendment No. ' ~ between(1, 4) ~ ' changes') }} the {{ title }}{{ category }} signed on {{ the }}{{ made.written(form) }} between {{ parties[0].name }}, as {{ parties[0].role }}, and {{ parties[1].name }}, as {{ parties[1].role }}.

      {% for part in some(['end', 'notice', 'law', 'pay' if pays else 'filler'], between(2, 3)) %}
      ({{ 'abc'[loop.index0] }}) {% if part == 'end' %}
      The expiry date, formerly {{ later(end.value, -between(60, 200)).strftime('%B %-d, %Y') }}, is extended to {{ the }}{{ end.written(form) }}.
      {% elif part == 'notice' %}
      In clause {{ clause }} (termination for convenience), "{{ pick(21, 28, 120) }} days' notice" is replaced by "{{ notice }} days' notice".
      {% elif part == 'law' %}
      The law of {{ pick('Switzerland', 'Bermuda', 'Hong Kong') }} ceases to govern, and that of {{ law }} applies instead.
      {% elif part == 'pay' %}
      {{ pays }} {{ amount }} {{ deal.per }}, in place of {{ money(amount.value * pick(0.8, 0.9, 1.2), 0) }}.
      {% else %}
      {{ fillers[0][1] }}
      {% endif %}
      {% endfor %}

      All other terms stand unchanged.
  # Boilerplate, which states nothing. Most parts of a long contract are like it.
  - text: |
      {% set style = between(0, 2) %}
      {{ pick('', 'and shall do so promptly on request.', 'ARTICLE ' ~ clause ~ ' - MISCELLANEOUS', 'General provisions', 'except as the law may require.') }}
      {% for each in fillers[:between(2, 4)] %}
      {% if style == 0 %}
      {{ clause }}.{{ loop.index }} {{ each[0] }}. {{ each[1] }}
      {% elif style == 1 %}

      {{ clause + loop.index }}. {{ each[0]|upper }}
      {{ each[1] }}
      {% else %}
      ({{ 'defg'[loop.index0] }}) {{ each[0] }}: {{ each[1] }}
      {% endif %}
      {% endfor %}

      {{ pick('Page ' ~ between(3, 14) ~ ' of ' ~ between(15, 40), fake.numerify('#######v#'), 'Initials: ____ ____   ' ~ between(2, 30)) }}
  - locales: [de_DE, fr_FR]
    text: |
      {{ title }}{{ category }}
      {% if language == 'de' %}
      zwischen {{ giver }}, {{ parties[0].address }} – nachfolgend „{{ parties[0].role }}“ –
      und {{ taker }} – nachfolgend „{{ parties[1].role }}“ –

      § 1 Das Mietverhältnis beginnt am {{ start }}{% if chance(0.75) %} und läuft {{ months }} Monate. {{ renewal }}{% else %}.{% endif +%}
      § 2 Die Miete beträgt monatlich {{ amount }}{% if chance(0.75) %}, die Kaution {{ deposit }}{% endif %}.
      {% if chance(0.6) %}
      § 3 Die ordentliche Kündigungsfrist beträgt {{ notice }} Tage. Es gilt das Recht von {{ law }}.
      {% endif %}
      Unterzeichnet in {{ fake.city() }} am {{ made }}
      {% else %}
      Entre {{ giver }}, ci-après le « {{ parties[0].role }} », et {{ taker }}, dont le siège est situé {{ parties[1].address }}, ci-après le « {{ parties[1].role }} ».

      Le bail prend effet le {{ start }}{% if chance(0.75) %} pour {{ months }} mois. {{ renewal }}{% else %}.{% endif +%}
      {% if chance(0.6) %}
      Un dépôt de garantie de {{ deposit }} est versé. Chaque partie peut résilier avec un préavis de {{ notice }} jours.
      {% endif %}
      Le loyer mensuel est fixé à {{ amount }}.{{ ' Le droit applicable est celui en vigueur en ' ~ law ~ '.' if chance(0.6) else '' }}
      Fait à {{ fake.city() }}, le {{ made }}, en deux exemplaires.
      {% endif %}

fields:
  - {fact: law, keys: [governing_law, applicable_law, law_of], descriptions: [The state or country whose law governs, 'Whose law applies, not where a party is registered', The place whose laws govern the contract]}
  - {fact: parties, item: name, keys: [parties, party_names, contracting_parties], descriptions: [The full legal names of the parties, Who is bound by the contract]}
  - {fact: title, keys: [agreement_title, contract_name], descriptions: [The name of the agreement]}
  - {fact: category, keys: [contract_type, agreement_kind, category], choices: [lease, employment, supply, licence, loan, consulting, confidentiality, franchise], descriptions: [What sort of contract it is]}
  - {fact: start, keys: [effective_date, start_date, commencement_date], descriptions: [When it takes effect, The day on which its term begins]}
  - {fact: made, keys: [signing_date, signed_on, execution_date], descriptions: [When the agreement was made, The day on which it was first signed]}
  - {fact: end, keys: [expiry_date, end_date, expires_on], descriptions: ['The date of expiry, if one is given', 'Its last day, only if written as a date'], needs_description: true}
  - {fact: months, keys: [term_months, duration_months, initial_term_in_months], descriptions: ['How many months it runs, if the text says', The stated length of the term in months]}
  - {fact: notice, keys: [termination_notice_days, notice_period_days], descriptions: [Days of notice to end it without cause, The notice in days for an ordinary termination]}
  - {fact: renewal, keys: [auto_renews, renews_automatically, evergreen], descriptions: [Whether it renews by itself]}
  - {fact: amount, keys: [amount, contract_sum, consideration], descriptions: ['The rent, salary, price, fee or principal', The main sum now agreed], needs_description: true}
  - {fact: deposit, keys: [deposit, security_deposit]}
  - {fact: landlord, type: text, keys: [landlord, lessor_name], descriptions: ['Who lets the premises, if it is a lease']}
  - fact: parties
    keys: [party_details, entities, counterparties]
    descriptions: [Each party that is named]
    fields:
      - {fact: name, keys: [name, legal_name]}
      - {fact: role, keys: [role, defined_as], descriptions: [What the contract calls it]}
      - {fact: home, keys: [incorporated_in, place_of_incorporation], descriptions: [The state or country under whose law it was formed]}
      - {fact: address, keys: [address, full_address]}
  - fact: signers
    keys: [signatories, signed_by]
    descriptions: [The people whose signatures appear]
    fields:
      - {fact: name, keys: [name, person]}
      - {fact: office, keys: [title, position]}
