scanned: true
locales: [en_US, en_GB, en_AU, en_CA, en_IE, en_IN]

words:
  regions: [Brightvale, Tri-County, Northmere, Eastbrook, Silverlake, Highfield, Solvia, Lumera,
    Verdano, Kestrel]
  plans: [Standard Variable, Fixed Saver 24, Residential R-1, Green Home Plus, Flex Online,
    Small Business B2]
  services:
    en: {electricity: Electricity, gas: Natural gas, water: Water supply}
    de: {electricity: Strom, gas: Erdgas, water: Trinkwasser}
    fr: {electricity: Électricité, gas: Gaz naturel, water: Eau potable}
    es: {electricity: Electricidad, gas: Gas natural, water: Agua}
    it: {electricity: Energia elettrica, gas: Gas naturale, water: Acqua}
    pt: {electricity: Eletricidade, gas: Gás natural, water: Água}
  fees:
    en: [Standing charge, Meter rental, Network delivery, Environmental levy, Paper bill fee,
      Municipal tax, Infrastructure surcharge]
    de: [Grundpreis, Zählermiete, Netzentgelt, Umsatzsteuer]
    fr: [Abonnement, Location compteur, Acheminement, Taxes locales]
    es: [Cuota fija, Alquiler contador, Canon, Impuestos]
    it: [Quota fissa, Trasporto, Oneri di sistema, Imposte]
    pt: [Tarifa fixa, Aluguer contador, Acesso às redes, Taxas]
  captions:
    en: {use: Usage charge}
    de: {use: Verbrauchskosten, account: Kundennummer, site: Verbrauchsstelle, period: Zeitraum,
      meter: Zähler, old: Stand alt, new: Stand neu, used: Verbrauch, issued: Rechnungsdatum,
      due: Fällig am, total: Zu zahlen, arrears: Offener Betrag}
    fr: {use: Coût consommation, account: N° client, site: Lieu de consommation, period: Période,
      meter: Compteur, old: Ancien index, new: Nouvel index, used: Consommation, issued: Facture du,
      due: À régler avant le, total: Montant à payer, arrears: Solde antérieur}
    es: {use: Coste del consumo, account: N.º de cliente, site: Dirección de suministro,
      period: Periodo, meter: Contador, old: Lectura anterior, new: Lectura actual, used: Consumo,
      issued: Emitida el, due: Pagar antes del, total: Total a pagar, arrears: Deuda anterior}
    it: {use: Spesa consumi, account: Codice cliente, site: Indirizzo di fornitura, period: Periodo,
      meter: Contatore, old: Lettura prec., new: Lettura attuale, used: Consumo, issued: Emessa il,
      due: Scadenza, total: Totale da pagare, arrears: Insoluto precedente}
    pt: {use: Custo do consumo, account: N.º de cliente, site: Local de consumo, period: Período,
      meter: Contador, old: Leitura anterior, new: Leitura atual, used: Consumo, issued: Emitida em,
      due: Pagar até, total: Valor a pagar, arrears: Saldo anterior}

facts:
  words_here: captions[language]
  sort: pick('electricity', 'electricity', 'gas', 'water')
  service: label(sort, services[language][sort])
  provider: >-
    text(pick(regions) ~ ' ' ~ (pick('Utilities', 'Utility Co.', 'Municipal Services', 'Supply Ltd') if
    language == 'en' else fake.company_suffix()))
  customer: text(fake.name())
  site: text(fake.address().replace(' \n', '\n').replace('\n', pick('\n', ',\n', ', ')))
  postal: text(fake.address().replace(' \n', '\n').replace('\n', pick('\n', ',\n', ', ')))
  account: >-
    text(fake.numerify(pick('#### #### ##', 'A-########', '#######-#')))
  meter: text(fake.bothify('?##?#####').upper())
  plan: text(pick(plans))
  start: date(day())
  end: date(later(start.value, pick(29, 30, 60, 90)))
  issued: date(later(end.value, between(1, 6)))
  due: date(later(issued.value, pick(14, 21, 28)))
  measure: >-
    text('kWh' if sort == 'electricity' else pick('m3', 'therms' if sort == 'gas' else 'kL') if language
    == 'en' else 'm3')
  used: number(between(120, 1400) if sort == 'electricity' else between(8, 140))
  old: number(between(300, 8000))
  new: number(old.value + used.value)
  rate: money(uniform(0.09, 0.42) if sort == 'electricity' else uniform(0.8, 3), 3)
  is_guess: chance(0.4)
  estimated: >-
    label(is_guess, pick('We could not get to your meter, so this is our best guess.', 'Read type:
    estimated', 'Reading based on past use, not on a visit.') if is_guess else pick('Read type: actual',
    'Our engineer read your meter.', 'No estimate was needed: your smart meter sent the reading.'))
  is_automatic: chance(0.5)
  autopay: >-
    label(is_automatic, pick('No need to do anything: we will collect this from your bank.', 'AutoPay:
    ON', 'Paid by Direct Debit on the due date.') if is_automatic else pick('You are not enrolled in
    AutoPay.', 'Your Direct Debit was cancelled, so please pay online.', 'AutoPay: OFF'))
  names: >-
    [words_here.use] + some(fees[language], 3)
  charges:
    count: between(2, 4)
    facts:
      name: text(names[index])
      amount: money(price(1, 24) if index else used.value * rate.value)
  current: money(charges|map(attribute='amount.value')|sum)
  last_bill: money(price(40, 300))
  arrears: money(price(8, last_bill.value - 5)) if chance(0.4) else none
  payment: money(last_bill.value - (arrears.value if arrears else 0))
  total: money(current.value + (arrears.value if arrears else 0))

layouts:
  - text: |
      {{ provider }}
      {{ service }} bill{{ ', issued ' ~ issued if chance(0.7) }}
      {{ customer }}
      {% if chance(0.4) %}
      {{ postal }}
      {% endif %}
      Account {{ account }}
      {{ pick('Supply address', 'Service location') }}: {{ site }}
      Period: {{ start }} to {{ end }}
      {{ row('Meter', 'Previous', 'Present', 'Used') }}
      {{ row(meter, old, new, used ~ ' ' ~ measure) }}
      {% if chance(0.5) %}
      {{ estimated }}
      {% endif %}
      {% for each in charges %}
      {{ row(each.name, each.amount) }}
      {% endfor %}
      {% if arrears %}
      New charges {{ current }}
      Unpaid from last bill {{ arrears }}
      {% endif %}
      {{ pick('Please pay', 'Amount due') }} {{ total }} by {{ due }}
  - text: |
      ACCOUNT {{ account }} - {{ service }}
      {{ row('Due date', 'Amount due', 'If paid late') }}
      {{ row(due, total, money(total.value + price(3, 15))) }}
      Previous bill {{ last_bill }}
      Payment received {{ date(later(start.value, 12)) }} -{{ payment }}
      {% if arrears %}
      Past due {{ arrears }}
      {% endif %}
      Current charges {{ current }}
      {% if chance(0.6) %}
      Same period last year: {{ (used.value * uniform(1.1, 1.4))|int }} {{ measure }}
      {% endif %}
      This period: {{ used }} {{ measure }}
      {% if chance(0.5) %}
      Rate plan: {{ plan }}
      {% endif %}
      {% if chance(0.6) %}
      {{ autopay }}
      {% endif %}
      - - - detach here - - -
      {{ customer }}
      {% if chance(0.6) %}
      Service at {{ site }}
      {% endif %}
      Make payable to {{ provider }}
  - text: |
      Hello {{ customer }},
      Your latest bill ({{ service }}) is ready. From {{ start }} until {{ end }} you used {{ used }} {{ measure }}{{ ' at ' ~ rate ~ ' a unit' if chance(0.5) }}{{ ' on ' ~ plan if chance(0.4) }}.
      {% if arrears %}
      With fixed charges that costs {{ current }}. You still owed {{ arrears }}, so {{ total }} is due on {{ due }}.
      {% else %}
      With fixed charges, {{ total }} is due on {{ due }}.
      {% endif %}
      {% if chance(0.4) %}
      Last time your bill was {{ last_bill }}.
      {% endif %}
      {% if chance(0.6) %}
      {{ estimated }}
      {% endif %}
      {% if chance(0.6) %}
      {{ autopay }}
      {% endif %}
      {% if chance(0.6) %}
      Quote account {{ account }} if you call.
      {% endif %}
      {{ provider }}
  - text: |
      {{ service }} statement {{ issued }}
      Customer ref: {{ account }}
      {% if chance(0.6) %}
      Premises: {{ site }}
      {% endif %}
      {% if chance(0.5) %}
      Tariff: {{ plan }}
      {% endif %}
      Meter serial {{ meter }}
      Latest reading {{ new }} on {{ end }}
      Opening reading {{ old }} on {{ start }}
      {% if chance(0.5) %}
      {{ estimated }}
      {% endif %}
      {{ used }} {{ measure }} x {{ rate }}
      {% for each in charges %}
      {{ each.name }} ..... {{ each.amount.bare }}
      {% endfor %}
      {% if arrears %}
      Balance brought forward ..... {{ arrears.bare }}
      {% endif %}
      Total to pay ..... {{ total }}
      {% if chance(0.4) %}
      Projected yearly cost {{ money(current.value * 9) }}
      {% endif %}
      {% if chance(0.4) %}
      {{ autopay }}
      {% endif %}
      {% if chance(0.7) %}
      {{ provider }}, {{ postal }}
      {% endif %}
  - locales: [de_DE, fr_FR, es_ES, it_IT, pt_PT]
    text: |
      {{ provider }} - {{ service }}
      {{ customer }}
      {% for key, fact in some([('account', account), ('site', site), ('issued', issued), ('due', due), ('meter', meter)], between(3, 5)) %}
      {{ words_here[key] }}: {{ fact }}
      {% endfor %}
      {{ words_here.period }}: {{ start }} - {{ end }}
      {% if chance(0.6) %}
      {{ words_here.old }} {{ old }} / {{ words_here.new }} {{ new }}
      {% endif %}
      {{ words_here.used }} {{ used }} {{ measure }}
      {% for each in charges %}
      {{ row(each.name, each.amount) }}
      {% endfor %}
      {% if arrears %}
      {{ words_here.arrears }} {{ arrears }}
      {% endif %}
      {{ words_here.total }} {{ total }}

fields:
  - fact: total
    keys: [amount_due, total_due, total_to_pay]
    descriptions:
      - "What must be paid, including arrears but no late fee"
      - The whole amount to pay on time
  - {fact: provider, keys: [provider, utility_company, supplier], descriptions: [Who sends the bill]}
  - fact: service
    choices: [electricity, gas, water, internet]
    keys: [utility_type, service]
    descriptions: [What is supplied]
  - {fact: customer, keys: [customer_name, account_holder]}
  - fact: account
    keys: [account_number, customer_number]
    descriptions: ["The customer's account, not the meter"]
  - fact: site
    keys: [service_address, supply_address]
    descriptions: [The whole address that is supplied, "Where the meter is, not a postal address"]
  - keys: [billing_period, period]
    fields:
      - {fact: start, keys: [start, from]}
      - {fact: end, keys: [end, to]}
  - {fact: issued, keys: [bill_date, issue_date], descriptions: [When the bill was issued]}
  - {fact: due, keys: [due_date, pay_by]}
  - keys: [usage, consumption]
    fields:
      - {fact: used, keys: [amount, quantity, value], descriptions: [Units used in this period]}
      - {fact: measure, keys: [unit, unit_of_measure]}
  - {fact: meter, keys: [meter_number, meter_id]}
  - {fact: old, keys: [previous_reading, start_reading], descriptions: [The meter's earlier reading]}
  - fact: new
    keys: [current_reading, meter_reading]
    descriptions: [The latest meter reading, The reading at the end of the period]
    needs_description: true
  - {fact: rate, keys: [unit_rate, price_per_unit], descriptions: ["The price per unit, if stated"]}
  - {fact: plan, keys: [tariff, plan_name]}
  - fact: arrears
    type: money
    keys: [arrears, past_due, overdue_amount]
    descriptions: ["What is still unpaid from earlier bills, if any is shown"]
  - fact: last_bill
    keys: [previous_bill_amount, last_bill_total]
    descriptions: ["The full amount of the previous bill, not its unpaid part"]
    needs_description: true
  - fact: estimated
    keys: [is_estimated, estimated_reading]
    descriptions: [Whether the reading was estimated]
  - fact: autopay
    keys: [autopay, automatic_payment]
    descriptions: [Whether the bill is collected automatically]
  - fact: charges
    keys: [charges, charge_breakdown]
    descriptions: ["Each itemised charge or tax of this period, without totals, arrears or payments"]
    needs_description: true
    fields:
      - {fact: name, keys: [name, description]}
      - {fact: amount, keys: [amount, cost]}
