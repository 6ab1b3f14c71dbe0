scanned: true
locales: [en_US, en_GB, en_AU, en_CA, en_IE]

words:
  trades: [Kitchens, Glazing, Removals, Signs, Flooring, Audio Visual, Fencing, Solar, Upholstery,
    Event Hire, Bathrooms, Networks]
  goods:
    en: [Double-glazed unit 900x1200, Laminate flooring pack, Fence panel 6ft, Quartz worktop,
      Ceiling speaker, Roller blind grey, Wireless access point, Folding table, Mixer tap brushed steel,
      Fascia sign, Solar panel 410W, Composite door, Radiator 600x1000, Carpet tile box, Garden gate,
      Shower screen, Projector mount, Cabinet handle set]
    de: [Fenster 90x120, Laminat Eiche, Zaunelement, Arbeitsplatte, Rollo grau, Heizkörper]
    fr: [Fenêtre PVC, Parquet chêne, Panneau de clôture, Plan de travail, Store gris, Radiateur]
    es: [Ventana PVC, Tarima roble, Panel de valla, Encimera, Estor gris, Radiador]
    it: [Finestra PVC, Parquet rovere, Pannello recinzione, Piano cucina, Tenda a rullo, Radiatore]
    nl: [Kunststof kozijn, Laminaat eiken, Schuttingdeel, Werkblad, Rolgordijn, Radiator]
  left_out: [scaffolding, waste removal, permits, decorating, parking fees, electrical work,
    weekend working, making good]
  reasons:
    damaged: [The goods arrived cracked., Broken in transit.,
      "The order was right, but the goods were dented."]
    wrong_item: [We sent the wrong model., Not what was ordered.]
    billing_error: [These were charged twice., "Nothing was faulty: we billed these lines by mistake."]
    cancelled: [The order was called off before dispatch., Customer withdrew the order.]
  captions:
    de: {quote: Angebot, credit_note: Gutschrift, to: Kunde, issued: Datum, valid: Gültig bis,
      against: Zu Rechnung, net: Netto, tax: MwSt., total: Brutto, deposit: Anzahlung}
    fr: {quote: Devis, credit_note: Avoir, to: Client, issued: Date, valid: Valable jusqu'au,
      against: Sur facture, net: Total HT, tax: TVA, total: Total TTC, deposit: Acompte}
    es: {quote: Presupuesto, credit_note: Nota de crédito, to: Cliente, issued: Fecha,
      valid: Válido hasta, against: Rectifica la factura, net: Base imponible, tax: IVA, total: Total,
      deposit: Anticipo}
    it: {quote: Preventivo, credit_note: Nota di credito, to: Cliente, issued: Data,
      valid: Valido fino al, against: Rif. fattura, net: Imponibile, tax: IVA, total: Totale,
      deposit: Acconto}
    nl: {quote: Offerte, credit_note: Creditnota, to: Klant, issued: Datum, valid: Geldig tot,
      against: Betreft factuur, net: Excl. btw, tax: Btw, total: Incl. btw, deposit: Aanbetaling}

facts:
  words_here: captions.get(language)
  is_quote: chance(0.55)
  sort: implied('quote' if is_quote else 'credit_note')
  title: >-
    words_here[sort.value] if words_here else pick('Quotation', 'Estimate', 'Quote') if is_quote else
    pick('Credit note', 'Credit memo')
  seller: >-
    text(fake.last_name() ~ ' ' ~ pick(pick(trades) ~ ' ' if language == 'en' else '', '& ' ~
    fake.last_name() ~ ' ', pick(trades) ~ ' ' if language == 'en' else pick('Nova ', 'Tec ', 'Euro '))
    ~ (pick('Ltd', 'Ltd.', 'Inc.', 'LLC', 'Limited', 'Co.', 'Pty Ltd', 'LLP', 'Corp') if language ==
    'en' else fake.company_suffix()))
  address: text(fake.address().replace(' \n', '\n').replace('\n', pick('\n', ',\n', ', ')))
  customer: >-
    text(fake.name() if chance(0.5) else fake.last_name() ~ ' ' ~ pick(pick(trades) ~ ' ' if language ==
    'en' else '', '& ' ~ fake.last_name() ~ ' ', pick(trades) ~ ' ' if language == 'en' else pick('Nova
    ', 'Tec ', 'Euro ')) ~ (pick('Ltd', 'Ltd.', 'Inc.', 'LLC', 'Limited', 'Co.', 'Pty Ltd', 'LLP',
    'Corp') if language == 'en' else fake.company_suffix()))
  author: text(fake.first_name() ~ ' ' ~ fake.last_name())
  reference: text(fake.numerify(pick('Q-####' if is_quote else 'CN-####', '##/###', '00####')))
  issued: date(day())
  valid: date(later(issued.value, pick(14, 30, 60))) if is_quote else none
  weeks: number(between(2, 10)) if is_quote else none
  invoice: none if is_quote else text(fake.numerify(pick('INV-#####', 'F##-####', '#####')))
  invoiced: date(later(issued.value, -between(5, 50)))
  cause: pick(reasons|list)
  reason: none if is_quote else label(cause, pick(reasons[cause]))
  is_refunded: chance(0.5)
  refund: >-
    none if is_quote else label(is_refunded, pick('The money goes back to your card.', 'We will repay
    this by bank transfer.') if is_refunded else pick('No refund is made: this comes off your next
    bill.', 'Held on your account against future orders.'))
  excluded_names: some(left_out, 4)
  exclusions:
    count: between(1, 3) if is_quote else 0
    facts:
      name: text(excluded_names[index])
  names: some(goods[language], 5)
  lines:
    count: between(1, 3)
    facts:
      name: text(names[index])
      quantity: number(between(1, 9))
      unit: money(price(15, 450))
      amount: money(unit.value * quantity.value)
  net: money(lines|map(attribute='amount.value')|sum)
  percent: pick(5, 10, 13, 20, 21)
  tax: money(net.value * percent / 100)
  total: money(net.value + tax.value)
  deposit: money(total.value * pick(0.1, 0.25, 0.4)) if is_quote else none

layouts:
  - text: |
      {{ seller }}
      {% if chance(0.6) %}
      {{ address }}
      {% endif %}
      {{ title|upper }} {{ reference }}
      Date {{ issued }}
      {% if valid and chance(0.7) %}
      {{ pick('Valid until', 'Expires') }} {{ valid }}
      {% endif %}
      {% if invoice %}
      {{ pick('Against', 'Original') }} invoice {{ invoice }} of {{ invoiced }}
      {% endif %}
      {{ pick('For', 'Customer') }}: {{ customer }}
      {{ row('Item', 'Qty', 'Each', 'Net') }}
      {% for each in lines %}
      {{ row(each.name, each.quantity, each.unit.bare, each.amount.bare) }}
      {% endfor %}
      Net {{ net }}
      Tax {{ percent }}% {{ tax }}
      {{ 'Total' if is_quote else 'Total credited' }} {{ total }}
      {% if reason and chance(0.7) %}
      {{ reason }}
      {% endif %}
      {% if exclusions and chance(0.6) %}
      Not included: {{ exclusions|join(', ', attribute='name') }}
      {% endif %}
      {% if deposit and chance(0.5) %}
      Deposit on acceptance {{ deposit }}
      {% endif %}
      {% if chance(0.4) %}
      Prepared by {{ author }}
      {% endif %}
  - text: |
      Dear {{ customer }},
      {% if is_quote %}
      Thanks for showing us round on {{ invoiced }}. Our price (ref. {{ reference }}) for
      {% else %}
      Sorry about invoice {{ invoice }}, which came to {{ money(total.value + price(40, 900)) }}. {{ reason }} Under ref. {{ reference }}, our credit for
      {% endif %}
      {% for each in lines %}
      - {{ each.quantity.in_words }} x {{ each.name }}
      {% endfor %}
      {% if chance(0.5) %}
      is {{ net }} plus tax{{ ', or ' ~ total ~ ' in all' if chance(0.5) }}.
      {% else %}
      is {{ total }}, including tax of {{ tax }}.
      {% endif %}
      {% if exclusions and chance(0.6) %}
      It covers {{ excluded_names[3] }}, but not {{ exclusions|join(' or ', attribute='name') }}.
      {% endif %}
      {% if weeks and chance(0.6) %}
      We could start {{ weeks.in_words }} weeks after you accept.
      {% endif %}
      {% if valid and chance(0.5) %}
      We can hold this price until {{ valid }}.
      {% endif %}
      {% if refund and chance(0.7) %}
      {{ refund }}
      {% endif %}
      {{ author }}
      {{ seller }}
  - text: |
      {{ title }} for {{ customer }}
      {{ row('Issued', 'Number', 'Good through' if is_quote else 'Applies to invoice') }}
      {{ row(issued, reference, valid or invoice) }}
      Amount incl. tax: {{ total }}
      Amount excl. tax: {{ net }}
      {% if chance(0.3) %}
      (Revised. The first draft said {{ money(total.value + price(20, 200)) }}.)
      {% endif %}
      {% for each in lines %}
      {{ each.name }}
        {{ each.quantity }} @ {{ each.unit }}
      {% endfor %}
      {% if is_quote and chance(0.4) %}
      Optional extra, not in the price: extended warranty {{ money(price(30, 150)) }}
      {% endif %}
      {% if weeks and chance(0.5) %}
      Lead time: {{ weeks }} weeks
      {% endif %}
      {% if deposit and chance(0.5) %}
      To book, pay {{ deposit }} now and {{ money(total.value - deposit.value) }} on completion.
      {% endif %}
      {% if reason and chance(0.6) %}
      Note: {{ reason }}
      {% endif %}
      {% if refund and chance(0.6) %}
      {{ refund }}
      {% endif %}
      {{ seller }}, {{ address }}
  - text: |
      *** {{ title }} - not an invoice ***
      {% for caption, fact in shuffled([('No', reference), ('From', seller), ('To', customer)] + some([('Raised', issued), ('Raised by', author), ('Acct', fake.numerify('C####'))], 2)) %}
      {{ caption }}: {{ fact }}
      {% endfor %}
      {% if invoice and chance(0.7) %}
      Inv ref: {{ invoice }}
      {% endif %}
      {% for each in lines %}
      {{ each.quantity }} {{ each.name }} {{ each.amount.bare }}{{ ' CR' if not is_quote }}
      {% endfor %}
      {{ row('Goods', 'Tax', 'Total') }}
      {{ row(net.bare, tax.bare, total.bare) }}
      {% if reason and chance(0.6) %}
      {{ reason }}
      {% endif %}
      {% if refund and chance(0.5) %}
      {{ refund }}
      {% endif %}
      {% if exclusions and chance(0.5) %}
      Excludes
      {% for each in exclusions %}
      * {{ each.name }}
      {% endfor %}
      {% endif %}
  - locales: [de_DE, fr_FR, es_ES, it_IT, nl_NL]
    text: |
      {{ seller }}
      {% if chance(0.6) %}
      {{ address }}
      {% endif %}
      {{ words_here.to }}: {{ customer }}
      {{ title }} {{ reference }}
      {% if invoice %}
      {{ words_here.against }} {{ invoice }} ({{ invoiced }})
      {% endif %}
      {{ words_here.issued }}: {{ issued }}
      {% for each in lines %}
      {{ row(each.name, each.quantity ~ ' x ' ~ each.unit.bare, each.amount.bare) }}
      {% endfor %}
      {{ words_here.net }} {{ net }}
      {{ words_here.tax }} {{ percent }}% {{ tax }}
      {{ words_here.total }} {{ total }}
      {% if deposit and chance(0.5) %}
      {{ words_here.deposit }} {{ deposit }}
      {% endif %}
      {% if valid and chance(0.7) %}
      {{ words_here.valid }} {{ valid }}
      {% endif %}

fields:
  - fact: reference
    keys: [document_number, reference, number]
    descriptions: [This document's own number]
  - fact: sort
    choices: [quote, credit_note, invoice, receipt]
    keys: [document_type, kind]
    descriptions: [What sort of document this is]
  - {fact: seller, keys: [issuer, company, supplier], descriptions: [The firm that wrote it]}
  - fact: address
    keys: [issuer_address, supplier_address]
    descriptions: [The issuing firm's whole address]
  - {fact: customer, keys: [customer, client, recipient]}
  - {fact: author, keys: [prepared_by, author], descriptions: [The person who wrote or raised it]}
  - {fact: issued, keys: [date, issue_date], descriptions: [The date of this document itself]}
  - {fact: valid, type: date, keys: [valid_until, expiry_date], descriptions: [When the offer lapses]}
  - fact: invoice
    type: text
    keys: [original_invoice, related_invoice_number]
    descriptions: [The invoice that is being credited]
  - fact: reason
    choices: [damaged, wrong_item, billing_error, cancelled]
    keys: [credit_reason, reason_for_credit]
    descriptions: ["Why credit is given, if that is said"]
  - fact: refund
    type: boolean
    keys: [is_refunded, money_returned]
    descriptions: ["Whether money is paid back rather than kept on account, if stated"]
    needs_description: true
  - fact: net
    keys: [net_amount, subtotal, amount]
    descriptions: ["The amount before tax, if stated", Stated value excluding tax]
    needs_description: true
  - {fact: tax, keys: [tax, tax_amount], descriptions: ["The tax, if an amount is given"]}
  - fact: total
    keys: [total, gross_amount, amount]
    descriptions: ["The amount including tax, if stated", Stated value with tax]
    needs_description: true
  - fact: deposit
    type: money
    keys: [deposit, upfront_payment]
    descriptions: [What must be paid in advance]
  - fact: weeks
    type: number
    keys: [lead_time_weeks, weeks_to_start]
    descriptions: [Weeks until work can begin]
  - fact: exclusions
    item: name
    keys: [exclusions, not_included]
    descriptions: ["Work or costs that the price leaves out, other than optional extras and tax"]
    needs_description: true
  - fact: lines
    keys: [items, line_items]
    descriptions: ["What is priced or credited, without optional extras"]
    fields:
      - {fact: name, keys: [description, item]}
      - {fact: quantity, keys: [quantity, qty]}
      - fact: unit
        keys: [unit_price, price]
        descriptions: ["Price per unit, if stated"]
        needs_description: true
      - fact: amount
        keys: [line_total, net_amount]
        descriptions: ["The whole line before tax, if printed on it"]
