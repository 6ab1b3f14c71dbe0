locales: [en_US, en_GB, en_AU, en_IN]

words:
  products: [Ledgerly Pro, Nimbo Sync, TaskHarbor, PixelForge Studio, Routewise Fleet, Calendra, Vaultkey Teams, Shopmint POS, Brightdesk Mail, Quillpad, Fernway CRM, ClipNest Plus]
  systems: [Windows 11, macOS 14, Ubuntu 22.04, iOS 17, Android 13, Windows 10, ChromeOS]
  troubles:
    en:
      billing: [I was charged twice this month., The invoice shows ten seats but we have six., My discount was not applied at renewal., 'The app works fine, but the tax on our bill is wrong.']
      bug: [It crashes whenever I export a report., Saved changes vanish after a restart., The search page goes blank when I type., 'I can sign in, but every chart shows last year''s figures.']
      account_access: [The password reset link never arrives., I lost the phone with my sign-in codes., It says my account is locked., Our only admin left and nobody can log in.]
      feature_request: [It would be great to have a dark theme., 'Could you add export to CSV one day?', 'Nothing is broken, I just wish it had keyboard shortcuts.']
      shipping: [The card reader we ordered has not arrived., Tracking says delivered but there is no parcel., The security keys were sent to our old address.]
      cancellation: [Please close our subscription at the end of the month., We are moving to another tool and want to end the plan., Do not renew us. We no longer need it.]
    de:
      billing: [Mir wurde der Betrag doppelt abgebucht.]
      bug: [Das Programm stürzt beim Drucken ab.]
      account_access: [Mein Konto ist gesperrt und ich komme nicht mehr hinein.]
      feature_request: [Ein dunkles Design wäre schön.]
      shipping: [Das Paket mit dem Lesegerät ist nie angekommen.]
      cancellation: [Bitte beenden Sie mein Abo zum Monatsende.]
    fr:
      billing: [J'ai été prélevé deux fois ce mois-ci.]
      bug: [L'application plante à chaque export.]
      account_access: [Impossible de me connecter depuis hier.]
      feature_request: ['Pourriez-vous ajouter un mode sombre ?']
      shipping: [Le colis n'est toujours pas arrivé.]
      cancellation: [Je souhaite résilier mon abonnement.]
  ranks:
    en: {low: [Low, P4 - Low, Minor], medium: [Medium, Normal, P3 - Normal], high: [High, P2 - High], critical: [Critical, P1 - Critical, Blocker]}
    de: {low: [Niedrig], medium: [Mittel], high: [Hoch], critical: [Kritisch]}
    fr: {low: [Basse], medium: [Moyenne], high: [Haute], critical: [Critique]}
  stages: {open: [Open, New, Reopened], waiting: [Waiting on customer, Awaiting reply], resolved: [Resolved, Solved, Closed - done]}
  remedies: [clearing the cache, reinstalling, restarting the device, another network, turning off the VPN, safe mode]
  labels: [vip, renewal, emea, follow-up, trial, enterprise, self-serve, partner, apac, second-contact]

facts:
  ticket: text(fake.bothify(pick('SUP-#####', '######', 'INC00#####', 'CS-####')))
  customer: text(fake.first_name() ~ ' ' ~ fake.last_name())
  email: text(customer.value|lower|replace(' ', pick('.', '_', '')) ~ '@' ~ fake.safe_domain_name())
  agent: text(fake.first_name() ~ ' ' ~ fake.last_name())
  product: text(pick(products))
  major: between(2, 14)
  version: text(major ~ fake.numerify('.#.#'))
  system: text(pick(systems))
  sort: pick(troubles.en|list + ['bug', 'bug', 'billing'])
  category: label(sort, pick(troubles[language][sort]))
  rank: pick('low', 'medium') if sort in ['feature_request', 'cancellation'] else pick(ranks.en|list)
  priority: label(rank, pick(ranks[language][rank]))
  stage: pick(stages|list)
  status: label(stage, pick(stages[stage]))
  opened: date(day(2018, 2027))
  code: text(fake.bothify(pick('E####', '0x800#####', 'ERR_###')))
  order: text(fake.bothify(pick('ORD-######', 'W########')))
  wants_money: chance(0.5)
  refund: >-
    label(wants_money, pick('I want my money back.', 'Please return the payment to my card.', 'A refund, please.') if wants_money
    else pick('I am not after a refund.', 'No need to pay anything back, just sort it out.'))
  is_about_money: sort in ['billing', 'shipping', 'cancellation']
  attempts: some(remedies, 3)
  tried:
    count: between(0, 3) if sort == 'bug' else 0
    facts:
      name: text(attempts[index])
  words: some(labels, 3)
  tags:
    count: between(0, 3)
    facts:
      name: text(words[index])

layouts:
  - text: |
      {{ pick('Ticket', 'Case') }} {{ ticket }}
      {% for part in some([['Status', status], ['Priority', priority], ['Created', opened], ['Product', product], ['Assignee', agent if chance(0.8) else 'Unassigned']], between(3, 5)) %}
      {{ part[0] }}: {{ part[1] }}
      {% endfor %}
      Requester: {{ customer }}{{ ' <' ~ email ~ '>' if chance(0.75) else '' }}
      Tags: {{ tags|map(attribute='name')|join(', ') or '-' }}

      {{ category }}{% if sort == 'bug' %} I get {{ code }} on {{ system }}.{% elif is_about_money and chance(0.8) %} {{ refund }}{% endif +%}
      {{ pick('', 'Possibly related to ' ~ fake.numerify('SUP-#####') ~ '.') }}
  - text: |
      {{ pick('hi', 'Hello support,', 'Hey there,') }}
      {{ pick('We use', 'I am writing about', 'Long-time user of') }} {{ product }}{% if chance(0.75) %} {{ version }} (upgraded from {{ major - 1 }}.{{ between(0, 9) }}){% endif %}{% if chance(0.6) %} on {{ system }}{% endif %}. {{ category }}
      {% if tried %}
      Already tried {{ tried|map(attribute='name')|join(', then ') }}. {{ pick('No luck.', 'Have not tried a factory reset yet.') }}
      {% endif %}
      {% if is_about_money %}
      The order number is {{ order }}. {{ refund if chance(0.8) else '' }}
      {% endif %}
      {% if chance(0.75) %}
      {{ priority.spelled({'low': 'Low priority, whenever you get to it.', 'medium': 'Not an emergency, normal priority is fine.', 'high': 'Please give this high priority, though it is not critical.', 'critical': 'This is an emergency, the whole business is at a standstill!'}[rank]) }}
      {% endif %}
      {% if chance(0.6) %}
      Write to {{ email }}, not to {{ fake.safe_email() }}, which I no longer read.
      {% endif %}
      {{ customer }}
  - text: |
      Chat started {{ opened }}
      {{ agent }} (support): {{ pick('How can I help?', 'Thanks for waiting. What is going on?') }}
      {{ customer }}: {{ category }}
      Support: Which product is this?
      Customer: {{ pick(products|reject('eq', product.value)|list) ~ '... sorry no, ' if chance(0.4) else '' }}{{ product }}
      {% if is_about_money %}
      Support: Do you have the order number?
      Customer: {{ order if chance(0.75) else 'not with me' }}. {{ refund if chance(0.75) else '' }}
      {% elif sort == 'bug' %}
      Support: Any error code?
      Customer: {{ code if chance(0.75) else 'none shown' }}, and it's version {{ version }}
      {% endif %}
      {% if chance(0.8) %}
      Support: I have logged it as {{ ticket }}. Status: {{ status }}.
      {% endif %}
  - text: |
      [{{ ticket }}] {{ product }} - activity
      {{ opened }} created by {{ customer }}: "{{ category }}"
      {% set earlier = fake.first_name() ~ ' ' ~ fake.last_name() %}
      {{ date(later(opened.value, 1)) }} assigned to {{ earlier }}
      {% if chance(0.8) %}
      {{ date(later(opened.value, 1)) }} priority {{ ranks.en[pick(ranks.en|reject('eq', rank)|list)][0] }} -> {{ priority }}
      {% endif %}
      {{ date(later(opened.value, 2)) }} {{ earlier }} {{ pick('handed over to', 'reassigned to') }} {{ agent }}
      {% if tags %}
      {{ date(later(opened.value, 2)) }} tagged {{ tags|map(attribute='name')|join(', ') }}
      {% endif %}
      {{ date(later(opened.value, between(3, 9))) }} status {{ stages[pick(stages|reject('eq', stage)|list)][0] }} -> {{ status }}
  - locales: [de_DE, fr_FR]
    text: |
      {% set w = ['Vorgang', 'Kunde', 'Eingang', 'Priorität', 'Bearbeitung', 'Produkt', 'Betriebssystem'] if language == 'de'
        else ['Demande', 'Client', 'Ouverte le', 'Priorité', 'Attribuée à', 'Produit', 'Système'] %}
      {{ w[0] }} {{ ticket }}
      {{ w[1] }}: {{ customer }} ({{ email }})
      {% for part in some([[w[2], opened], [w[3], priority], [w[4], agent], [w[5], product], [w[6], system], ['Version', version]], between(3, 6)) %}
      {{ part[0] }}: {{ part[1] }}
      {% endfor %}

      {{ category }}

fields:
  - {fact: category, keys: [category, issue_type, topic], choices: [billing, bug, account_access, feature_request, shipping, cancellation, other], descriptions: [What the request is about, The queue that it belongs in]}
  - {fact: priority, keys: [priority, severity, urgency], choices: [low, medium, high, critical], descriptions: ['The current priority, if one is given', The priority as last stated]}
  - {fact: status, keys: [status, state], choices: [open, waiting, resolved], descriptions: [The ticket's latest stated status]}
  - {fact: ticket, keys: [ticket_id, case_number], descriptions: [This ticket's own number]}
  - {fact: customer, keys: [customer, requester, reported_by]}
  - {fact: email, keys: [email, contact_email], descriptions: [Where to reach the customer]}
  - {fact: agent, keys: [agent, assignee, handled_by], descriptions: [Who handles it now]}
  - {fact: product, keys: [product, application], descriptions: [The product's name without its version]}
  - {fact: version, keys: [app_version, product_version], descriptions: [The version now in use]}
  - {fact: system, keys: [os, operating_system]}
  - {fact: code, keys: [error_code, error_id]}
  - {fact: order, keys: [order_number, order_id]}
  - {fact: opened, keys: [opened_on, created_date]}
  - {fact: refund, keys: [refund_requested, wants_refund], descriptions: ['Whether they want money back, if they say']}
  - {fact: tried, item: name, keys: [steps_tried, already_tried], descriptions: [What the customer has tried so far]}
  - {fact: tags, item: name, keys: [tags, labels], descriptions: [The tags set on the ticket]}
