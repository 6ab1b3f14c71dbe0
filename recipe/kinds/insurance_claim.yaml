scanned: true
locales: [en_US, en_GB, en_AU, en_CA]

words:
  brands: [Harbourline, Oakshield, Meridell, Stonegate, Larkspur, Northcape, Fidelane, Crestmoor, Brightwell, Tern Valley]
  endings: [Insurance Ltd, Mutual, 'Casualty Company, Inc.', Assurance plc, General Insurance Co.]
  causes:
    theft: [Someone forced the back door while the house was empty and took things., Bags were taken from the locked shed overnight., A burglar got in through the kitchen window.]
    water: [A pipe burst in the loft and soaked the room below., The washing machine hose split and flooded the floor., 'The upstairs bath overflowed. Nothing was stolen.']
    fire: [A pan caught alight and the flames spread to the next room., A faulty charger started a blaze in the study., A candle set the curtains burning.]
    storm: [High winds tore off part of the roof., Hail smashed the skylight., A gale brought a tree down on the extension.]
    accident: [A shelf was knocked over during decorating., A ladder slipped and fell across the room., A box was dropped down the stairs while moving furniture.]
  abroad:
    de: {theft: Einbruch über die Terrassentür., water: Rohrbruch im Bad., fire: Brand in der Küche., storm: Orkan deckte das Dach ab., accident: Regal versehentlich umgestoßen.}
    fr: {theft: Cambriolage par la fenêtre., water: Fuite du chauffe-eau., fire: Incendie dans la cuisine., storm: Toiture arrachée par le vent., accident: Étagère renversée par mégarde.}
  things:
    en: [Laptop, 55-inch television, Wool rug, Road bicycle, Espresso machine, Camera and two lenses, Acoustic guitar, Leather armchair, Games console, Gold wristwatch, Sewing machine, Tablet, Cordless drill, Record player, Winter coat]
    de: [Fernseher, Ledersessel, Notebook, Wollteppich, Kaffeemaschine, Fahrrad]
    fr: [Téléviseur, Fauteuil en cuir, Ordinateur portable, Tapis, Cafetière, Vélo]
  outcomes:
    approved: [We have accepted the claim., 'Cover is confirmed, and payment is authorised.', The claim will be met.]
    denied: [We are unable to accept the claim as cover had lapsed., 'Regrettably an exclusion applies, so we must turn it down.']
    pending: [No decision has been made yet., We cannot approve or decline until the survey is back., The file is still under review.]

facts:
  insurer: text(pick(brands) ~ ' ' ~ (pick(endings) if language == 'en' else 'Versicherung AG' if language == 'de' else 'Assurances SA'))
  holder: text(fake.first_name() ~ ' ' ~ fake.last_name())
  handler: text(fake.first_name() ~ ' ' ~ fake.last_name())
  policy: text(fake.bothify(pick('HP-########', '??#######', '###-###-####')).upper())
  claim: text(fake.bothify(pick('CLM-######', 'C##/#####', '#########')))
  happened: date(day(2016, 2027))
  reported: date(later(happened.value, between(1, 12)))
  place: text(fake.address().replace('\n', ', '))
  peril: pick(causes|list)
  cause: label(peril, pick(causes[peril]) if language == 'en' else abroad[language][peril])
  names: some(things[language], 4)
  losses:
    count: between(1, 4)
    facts:
      name: text(names[index])
      worth: money(between(12, 190) * 10)
      bought: number(happened.value.year - between(1, 8))
  claimed: money(losses|sum(attribute='worth.value'))
  excess: money(pick(50, 75, 100) if claimed.value < 600 else pick(100, 250, 500))
  paid: money(claimed.value - excess.value)
  state: pick('approved', 'approved', 'denied', 'pending')
  status: label(state, pick(outcomes[state]))
  is_hurt: chance(0.3)
  injury: >-
    label(is_hurt, pick('A neighbour needed stitches for a cut hand.', 'One person was treated for a sprained wrist.') if is_hurt
    else pick('Nobody was hurt.', 'Everyone is shaken but unharmed.', 'No injuries.'))
  is_told: chance(0.8 if peril == 'theft' else 0.25)
  police: >-
    label(is_told, pick('Police attended and took a statement.', 'It was reported at the police station.') if is_told
    else pick('The police have not been told.', 'No police report was made.'))
  witnesses:
    count: pick(0, 1, 1, 2)
    facts:
      name: text(fake.first_name() ~ ' ' ~ fake.last_name())

layouts:
  - text: |
      {{ insurer }}
      {{ pick('HOME CONTENTS CLAIM FORM', 'Property Loss Notice') }}
      Policyholder: {{ holder }}   Policy no: {{ policy }}
      Claim no. (if known): {{ claim if chance(0.4) else '________' }}
      Date of loss: {{ happened }}   Date reported: {{ reported }}
      {% if chance(0.75) %}
      Where did it happen? {{ place }}
      {% endif %}
      What happened? {{ cause }}
      {% for q in [['Police informed?', police], ['Anyone injured?', injury]] %}
      {{ q[0] }} {{ q[1].spelled('[x] Yes [ ] No' if q[1].value else '[ ] Yes [x] No') if chance(0.8) else '[ ] Yes [ ] No' }}
      {% endfor %}
      {{ row('Item', 'Year bought', 'Claimed') }}
      {% for l in losses %}
      {{ row(l.name, l.bought if chance(0.8) else '?', l.worth) }}
      {% endfor %}
      {{ row('Total', '', claimed) }}
  - text: |
      {{ pick('Hello', 'Dear claims team', 'To whom it may concern') }},

      I want to claim on policy {{ policy }}{% if chance(0.6) %} (it replaced {{ fake.bothify('HP-########') }} last year){% endif %}. It happened on {{ happened }}{% if chance(0.6) %} at {{ place }}{% endif %}. {{ cause }} {{ injury if chance(0.6) else '' }} {{ police if chance(0.6) else '' }}
      {% if witnesses %}
      {{ witnesses|map(attribute='name')|join(' and ') }} saw it and can confirm.
      {% endif %}
      Lost or ruined: {% for l in losses %}{{ l.name }} ({{ l.worth }}){{ '.' if loop.last else ', ' }}{% endfor %} That makes {{ claimed }}{% if chance(0.6) %}, not the {{ money(claimed.value + between(2, 30) * 10) }} that I first guessed{% endif %}. {{ pick('', 'The piano is fine, so I am not claiming for it.', 'Photos to follow.') }}

      {{ holder }}
  - text: |
      {{ insurer }}
      {{ date(later(reported.value, between(5, 40))) }}
      Our ref: {{ claim }}   Your policy: {{ policy }}

      Dear {{ holder }},
      On {{ reported }} you told us of a loss{% if chance(0.8) %} that occurred on {{ happened }}{% endif %}, and asked for {{ claimed }}. {{ status }}
      {% if state == 'approved' %}
      After your {{ pick('excess', 'deductible') }} of {{ excess }}, we have transferred {{ paid }}.
      {% elif chance(0.6) %}
      Your contents limit is {{ money(between(2, 9) * 10000, 0) }}, with a deductible of {{ excess }}.
      {% endif %}

      {{ handler }}
      {{ pick('Claims Handler', 'Senior Adjuster') }}
  - text: |
      Claim {{ claim }} / Policy {{ policy if chance(0.75) else 'not located' }}
      Insd: {{ holder }}  Adj: {{ handler if chance(0.8) else 'unassigned' }}
      DOL {{ happened }}  Reserve {{ money(claimed.value * 1.5, 0) }}
      {{ reported }} - first notice by phone. {{ cause }} {{ police if chance(0.4) else '' }} {{ injury if chance(0.4) else '' }}
      {{ date(later(reported.value, 3)) }} - spoke to contractor {{ fake.name() }}. Witnesses: {{ witnesses|map(attribute='name')|join('; ') or 'none' }}. Insd seeks {{ claimed }}.
      {% if chance(0.8) %}
      {{ date(later(reported.value, 15)) }} - {{ status }}{% if state == 'approved' %} Paid {{ paid }} net of {{ excess }} ded.{% endif +%}
      {% endif %}
  - locales: [de_DE, fr_FR]
    text: |
      {% set w = ['Schadenanzeige Hausrat', 'Versicherungsnehmer', 'Versicherungsschein-Nr.', 'Schadentag', 'Schadenort', 'Schaden-Nr.', 'Selbstbeteiligung', 'Gesamtforderung', 'Gemeldet am'] if language == 'de'
        else ['Déclaration de sinistre', 'Assuré', 'Contrat n°', 'Survenu le', 'Lieu du sinistre', 'Sinistre n°', 'Franchise', 'Total réclamé', 'Déclaré le'] %}
      {{ w[0] }} – {{ insurer }}
      {{ w[1] }}: {{ holder }}
      {% for part in some([[w[2], policy], [w[3], happened], [w[4], place], [w[5], claim], [w[6], excess], [w[8], reported]], between(4, 6)) %}
      {{ part[0] }}: {{ part[1] }}
      {% endfor %}
      {{ cause }}
      {% for l in losses %}
      - {{ l.name }}{{ ' (' ~ l.bought ~ ')' if chance(0.6) else '' }}: {{ l.worth }}
      {% endfor %}
      {{ w[7] }}: {{ claimed }}

fields:
  - {fact: holder, keys: [policyholder, claimant, insured_name], descriptions: [Who makes the claim]}
  - {fact: insurer, keys: [insurer, insurance_company]}
  - {fact: policy, keys: [policy_number, policy_id], descriptions: [The policy claimed on]}
  - {fact: claim, keys: [claim_number, claim_reference]}
  - {fact: happened, keys: [incident_date, date_of_loss], descriptions: [When the loss happened]}
  - {fact: reported, keys: [reported_on, notification_date], descriptions: [When the insurer was first told]}
  - {fact: place, keys: [loss_location, incident_address]}
  - {fact: cause, keys: [cause, peril, loss_type], choices: [theft, water, fire, storm, accident, earthquake], descriptions: [What caused the loss]}
  - {fact: claimed, keys: [amount_claimed, claim_total], descriptions: [The total that the claimant asks for]}
  - {fact: paid, keys: [amount_paid, payout, settlement], descriptions: [What the insurer paid out]}
  - {fact: excess, keys: [deductible, excess]}
  - {fact: status, keys: [decision, claim_status], choices: [approved, denied, pending], descriptions: ['The insurer''s decision, if the text mentions it']}
  - {fact: injury, keys: [injuries, anyone_injured], descriptions: [Whether a person was hurt]}
  - {fact: police, keys: [police_notified, reported_to_police]}
  - {fact: handler, keys: [adjuster, claims_handler]}
  - {fact: witnesses, item: name, keys: [witnesses, witness_names]}
  - fact: losses
    keys: [items, claimed_items, losses]
    fields:
      - {fact: name, keys: [item, description]}
      - {fact: worth, keys: [value, amount]}
      - {fact: bought, keys: [year_bought, purchase_year]}
