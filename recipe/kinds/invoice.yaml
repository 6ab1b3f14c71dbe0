weight: 2.5
scanned: true
locales: [en_US, en_US, en_GB, en_AU, en_CA, en_IN, en_IE]

words:
  trades: [Joinery, Digital, Plumbing and Heating, Print, Analytics, Freight, Design Studio, Electrical,
    Catering, Legal Services, Landscapes, Dental Supplies, Engineering, Media, Roofing, Software]
  goods:
    en: [Website maintenance, Boiler service, Logo design, "Consulting, senior rate",
      Cloud storage 2 TB, Gutter repair, Business cards (box of 250), Translation EN-FR, Call-out fee,
      Oak shelf 120cm, Annual licence, Bookkeeping - Q3, Window cleaning, Site survey, Brake pads front,
      Skip hire 6yd, Product photography, Cat6 cable 305m, Fire alarm test, Sandwich platter,
      Staff training half day, Hedge trimming, Laptop screen replacement, Contract review,
      Exterior paint 10L, Room hire, Copy editing, Smoke detector, Labour, SSL certificate 1 yr,
      Piano tuning, Drain inspection, Vinyl banner 3x1m]
    de: [Wartung Heizung, Beratung, Anfahrt, Webhosting 12 Monate, Malerarbeiten, Kleinmaterial,
      Schulung vor Ort, Bürostuhl schwarz, Übersetzung, Reifenwechsel, Montage]
    fr: [Main-d'œuvre, Déplacement, Création de logo, Hébergement annuel, Pose de parquet,
      Audit énergétique, Fournitures, Formation Excel, Nettoyage vitres, Mitigeur chromé]
    es: [Mano de obra, Diseño web, Revisión de caldera, Asesoría fiscal, Desplazamiento, Tóner negro,
      Limpieza de oficina, Licencia anual, Cambio de aceite, Silla plegable]
    it: [Manodopera, Consulenza fiscale, Canone annuo, Stampa volantini, Sostituzione filtro, Trasferta,
      Corso sicurezza, Lampada LED, Servizio fotografico]
    pt: [Mão de obra, Consultoria, Manutenção mensal, Deslocação, Licença anual, Pintura interior,
      Cabo de rede, Tradução técnica, Cadeira giratória]
    nl: [Arbeidsloon, Voorrijkosten, Onderhoud cv-ketel, Advies, Webhosting, Schilderwerk,
      Drukwerk folders, Klein materiaal, Bureaulamp]
  captions:
    de: {title: Rechnung Nr., issued: Rechnungsdatum, due: Zahlbar bis, served: Leistungsdatum,
      to: Rechnung an, order: Ihre Bestellung, client: Kundennr., head: [Bezeichnung, Menge,
      Einzelpreis, Betrag], net: Nettobetrag, tax: MwSt., total: Gesamtbetrag, less: Rabatt,
      ship: Versand, paid: Anzahlung, left: Restbetrag, id: USt-IdNr.}
    fr: {title: Facture n°, issued: Date d'émission, due: Échéance, served: Livré le, to: Facturé à,
      order: Votre commande, client: Code client, head: [Désignation, Qté, PU HT, Montant HT],
      net: Total HT, tax: TVA, total: Total TTC, less: Remise, ship: Frais de port, paid: Acompte versé,
      left: Reste à payer, id: N° TVA}
    es: {title: Factura n.º, issued: Fecha, due: Vencimiento, served: Entregado el, to: Cliente,
      order: Su pedido, client: Cód. cliente, head: [Concepto, Cant., Precio, Importe],
      net: Base imponible, tax: IVA, total: Total factura, less: Descuento, ship: Portes,
      paid: Anticipo, left: Pendiente, id: NIF}
    it: {title: Fattura n., issued: Data, due: Scadenza, served: Consegna, to: Spett.le,
      order: Vs. ordine, client: Cod. cliente, head: [Descrizione, Q.tà, Prezzo, Importo],
      net: Imponibile, tax: IVA, total: Totale fattura, less: Sconto, ship: Trasporto, paid: Acconto,
      left: Saldo da pagare, id: P. IVA}
    pt: {title: Fatura n.º, issued: Data de emissão, due: Vencimento, served: Entregue em, to: Cliente,
      order: V/ encomenda, client: Cliente n.º, head: [Descrição, Qtd, Preço unit., Valor],
      net: Total sem IVA, tax: IVA, total: Total com IVA, less: Desconto, ship: Portes,
      paid: Adiantamento, left: Em dívida, id: NIF}
    nl: {title: Factuur, issued: Factuurdatum, due: Vervaldatum, served: Leverdatum, to: Aan,
      order: Uw order, client: Klantnr., head: [Omschrijving, Aantal, Prijs, Bedrag],
      net: Totaal excl. btw, tax: Btw, total: Totaal incl. btw, less: Korting, ship: Verzendkosten,
      paid: Aanbetaling, left: Nog te betalen, id: Btw-nr.}
  statuses:
    paid: [PAID IN FULL, "Settled by card, with thanks.",
      "Nothing further is owed: your transfer has cleared."]
    partly_paid: [Part payment received., Thank you for your deposit.]
    unpaid: ["Status: awaiting payment", We have not received any payment yet., NOT YET PAID]

facts:
  words_here: captions.get(language)
  seller: >-
    text(fake.last_name() ~ ' ' ~ pick(pick(trades) ~ ' ' if language == 'en' else '', '& ' ~
    fake.last_name() ~ ' ', pick(trades) ~ ' ' if language == 'en' else pick('Nova ', 'Tec ', 'Euro '))
    ~ (pick('Ltd', 'Ltd.', 'Inc.', 'LLC', 'Limited', 'Co.', 'Pty Ltd', 'LLP', 'Corp') if language ==
    'en' else fake.company_suffix()))
  seller_address: text(fake.address().replace(' \n', '\n').replace('\n', pick('\n', ',\n', ', ')))
  buyer: >-
    text(fake.name() if chance(0.35) else fake.last_name() ~ ' ' ~ pick(pick(trades) ~ ' ' if language
    == 'en' else '', '& ' ~ fake.last_name() ~ ' ', pick(trades) ~ ' ' if language == 'en' else
    pick('Nova ', 'Tec ', 'Euro ')) ~ (pick('Ltd', 'Ltd.', 'Inc.', 'LLC', 'Limited', 'Co.', 'Pty Ltd',
    'LLP', 'Corp') if language == 'en' else fake.company_suffix()))
  buyer_address: text(fake.address().replace(' \n', '\n').replace('\n', pick('\n', ',\n', ', ')))
  contact: text(fake.first_name() ~ ' ' ~ fake.last_name())
  email: text(pick('accounts', 'billing', 'info') ~ '@' ~ fake.domain_word() ~ '.example.com')
  tax_id: >-
    text(fake.bothify(pick('#########', '### #### ##', '##-#######', '##?#####?#')).upper())
  reference: >-
    text(fake.bothify(pick('INV-#####', '####', 'F##-####', '##/###', 'SI00####', '??-###-##')).upper())
  order: text(fake.bothify(pick('PO-####', '45######', '?#####')).upper())
  issued: date(day())
  days: pick(7, 14, 15, 30, 30, 45, 60)
  due: date(later(issued.value, days))
  served: date(later(issued.value, -between(1, 20)))
  terms: text(pick('Net %d', '%d days', '%d days net') % days)
  names: some(goods[language], 5)
  lines:
    count: pick(1, 1, 2, 2, 3, 4)
    facts:
      name: text(names[index])
      quantity: number(pick(1, 1, 2, 3, 4, between(5, 24)))
      unit: money(price(6, pick(60, 400)))
      amount: money(unit.value * quantity.value)
  goods_value: lines|map(attribute='amount.value')|sum
  discount: money(goods_value * pick(0.05, 0.1, 0.15)) if chance(0.25) else none
  shipping: money(price(4, 35)) if chance(0.25) else none
  net: money(goods_value - (discount.value if discount else 0) + (shipping.value if shipping else 0))
  percent: pick(5, 6.5, 8.25, 10, 13, 18, 20) if language == 'en' else pick(7, 10, 19, 21, 22)
  rate: number(percent, 0 if percent % 1 == 0 else 2)
  tax_name: >-
    {'USD': 'Sales tax', 'AUD': 'GST', 'CAD': 'HST', 'INR': 'IGST'}.get(currency, 'VAT')
  tax: money(net.value * percent / 100) if language != 'en' or chance(0.8) else none
  total: money(net.value + (tax.value if tax else 0))
  state: pick('paid', 'partly_paid', 'unpaid', 'unpaid')
  deposit: money((total.value * pick(0.2, 0.3, 0.5))|round) if state == 'partly_paid' else none
  balance: money(total.value - deposit.value) if deposit else none
  status: implied(state) if deposit else label(state, pick(statuses[state]))
  says_status: not deposit and chance(0.5)
  is_marked: currency in total.spelling or (symbol != '$' and symbol in total.spelling)
  code: implied(currency) if is_marked else label(currency, currency)
  says_code: not is_marked and ('$' in total.spelling or chance(0.3))

layouts:
  - text: |
      {{ seller }}
      {% if chance(0.8) %}
      {{ seller_address }}
      {% endif %}
      {% if chance(0.4) %}
      {{ email }}
      {% endif %}
      {% if tax and chance(0.5) %}
      {{ pick('Tax ID', tax_name ~ ' Reg. No.') }} {{ tax_id }}
      {% endif %}

      {{ pick('INVOICE', 'TAX INVOICE', 'Invoice') }} {{ pick('#', 'No. ', '') }}{{ reference }}
      {% for caption, fact in shuffled([(pick('Date', 'Invoice date', 'Issued'), issued)] + some([(pick('Due', 'Due date', 'Pay by'), due), (pick('PO', 'Your order'), order), ('Terms', terms), ('Delivered', served)], between(0, 3))) %}
      {{ caption }}: {{ fact }}
      {% endfor %}
      {{ pick('Bill to', 'Sold to', 'Customer') }}: {{ buyer }}
      {% if chance(0.5) %}
      {{ buyer_address }}
      {% endif %}

      {{ row('Description', 'Qty', pick('Rate', 'Unit price'), 'Amount') }}
      {% for each in lines %}
      {{ row(each.name, each.quantity, each.unit.bare, each.amount.bare) }}
      {% endfor %}
      {% if discount %}
      Discount -{{ discount.bare }}
      {% endif %}
      {% if shipping %}
      {{ pick('Shipping', 'Carriage', 'Freight') }} {{ shipping.bare }}
      {% endif %}
      {% if tax %}
      {{ pick('Subtotal', 'Net', 'Total ex. tax') }} {{ net }}
      {{ tax_name }}{{ ' (' ~ rate ~ '%)' if chance(0.7) }} {{ tax }}
      {% endif %}
      {{ pick('TOTAL', 'Invoice total', 'Grand total') }} {{ total }}
      {% if deposit %}
      Less deposit paid {{ deposit }}
      Balance due {{ balance }}
      {% endif %}
      {% if says_code %}
      All amounts in {{ code }}
      {% endif %}
      {% if says_status %}
      {{ status }}
      {% endif %}
  - text: |
      {{ buyer }}
      {% if chance(0.4) %}
      Attn: {{ contact }}
      {% endif %}
      {{ buyer_address }}

      {{ row('Invoice No', 'Account', 'Due Date', 'Invoice Date') }}
      {{ row(reference, fake.bothify('C####'), due, issued) }}

      {{ row('Qty', 'Details', 'Line total', 'Each') }}
      {% for each in lines %}
      {{ row(each.quantity, each.name, each.amount, each.unit) }}
      {% endfor %}
      {% if shipping %}
      Delivery charge {{ shipping }}
      {% endif %}
      {% if discount %}
      Trade discount ({{ discount }})
      {% endif %}
      {% if tax %}
      {{ row('Net amount', tax_name, 'Gross') }}
      {{ row(net, tax, total) }}
      {% else %}
      Total {{ total }}
      {% endif %}
      {% if deposit %}
      Received on account {{ deposit }}, outstanding {{ balance }}
      {% endif %}
      {% if says_code %}
      Currency: {{ code }}
      {% endif %}
      {% if says_status %}
      {{ status }}
      {% endif %}
      {% if chance(0.3) %}
      Late payments attract a fee of {{ money(price(10, 40)) }}.
      {% endif %}
      {{ pick('Remit to', 'Make payments to', 'Issued by') }} {{ seller }}
      {% if chance(0.6) %}
      Registered office: {{ seller_address }}
      {% endif %}
      {% if chance(0.4) %}
      Tax no. {{ tax_id }} / Company no. {{ fake.numerify('0#######') }}
      {% endif %}
  - text: |
      From: {{ seller }} <{{ email }}>
      To: {{ buyer }}
      Subject: {{ pick('Invoice', 'Your invoice', 'Copy of invoice') }} {{ reference }}

      {{ pick('Hello', 'Good morning', 'Hi there') }},
      {{ pick('Here is our invoice dated', 'Attached is the bill we raised on') }} {{ issued }}{{ ', against your order ' ~ order if chance(0.4) }}. It covers:
      {% for each in lines %}
      - {{ each.name }}, {{ each.quantity }} at {{ each.unit }} each
      {% endfor %}
      {% if discount %}
      We took {{ discount }} off, as agreed.
      {% endif %}
      {% if shipping %}
      Postage adds {{ shipping }}.
      {% endif %}
      {% if tax and chance(0.5) %}
      That makes {{ net }} before tax and {{ total }} with it.
      {% else %}
      The whole comes to {{ total }}{{ ', of which ' ~ tax ~ ' is ' ~ tax_name if tax }}.
      {% endif %}
      {% if says_code %}
      (Figures are in {{ code }}.)
      {% endif %}
      {% if deposit %}
      You have already sent {{ deposit }}, which leaves {{ balance }}.
      {% endif %}
      {% if says_status %}
      {{ status }}
      {% endif %}
      {% if state != 'paid' and chance(0.6) %}
      Please settle by {{ due }}.
      {% endif %}
      {% if chance(0.3) %}
      This replaces invoice {{ fake.numerify('INV-####') }}, which wrongly showed {{ money(total.value + price(5, 90)) }}.
      {% endif %}
      {{ pick('Regards', 'Many thanks') }}, {{ fake.first_name() }}
  - text: |
      {{ pick('Invoice', 'Bill') }} {{ reference }}
      {{ total }}{{ ' ' ~ code if says_code }}{{ ' due ' ~ due if state == 'unpaid' else ' in total' }}
      {% if says_status %}
      {{ status }}
      {% endif %}
      {% for caption, party, place in shuffled([(pick('From', 'Vendor'), seller, seller_address), (pick('Billed to', 'Client'), buyer, buyer_address)]) %}
      {{ caption }}
      {{ party }}
      {% if chance(0.4) %}
      {{ place }}
      {% endif %}
      {% endfor %}
      Date of issue
      {{ issued }}
      {% if chance(0.4) %}
      Payment terms
      {{ terms }}
      {% endif %}
      {% for each in lines %}
      {{ each.name }}
      {{ each.quantity }} × {{ each.unit }}  {{ each.amount }}
      {% endfor %}
      {% if discount %}
      Promo code applied
      -{{ discount }}
      {% endif %}
      {% if shipping %}
      Shipping
      {{ shipping }}
      {% endif %}
      {% if tax %}
      Total excluding tax
      {{ net }}
      {{ tax_name }} at {{ rate }}%
      {{ tax }}
      {% endif %}
      {% if deposit %}
      Paid so far
      {{ deposit }}
      Remaining
      {{ balance }}
      {% endif %}
      {% if chance(0.4) %}
      Questions? {{ email }}
      {% endif %}
  - locales: [de_DE, fr_FR, es_ES, it_IT, pt_PT, nl_NL, de_CH]
    text: |
      {{ seller }}
      {% if chance(0.7) %}
      {{ seller_address }}
      {% endif %}
      {% if chance(0.6) %}
      {{ words_here.id }} {{ tax_id }}
      {% endif %}

      {{ words_here.to }}: {{ buyer }}
      {% if chance(0.5) %}
      {{ buyer_address }}
      {% endif %}

      {{ words_here.title }} {{ reference }}
      {% for key, fact in shuffled([('issued', issued)] + some([('due', due), ('order', order), ('served', served), ('client', fake.numerify('#####'))], between(1, 3))) %}
      {{ words_here[key] }}: {{ fact }}
      {% endfor %}
      {{ row(*words_here.head) }}
      {% for each in lines %}
      {{ row(each.name, each.quantity, each.unit.bare, each.amount.bare) }}
      {% endfor %}
      {% if discount %}
      {{ words_here.less }} -{{ discount }}
      {% endif %}
      {% if shipping %}
      {{ words_here.ship }} {{ shipping }}
      {% endif %}
      {{ words_here.net }} {{ net }}
      {{ words_here.tax }} {{ rate }} % {{ tax }}
      {{ words_here.total }} {{ total }}
      {% if deposit %}
      {{ words_here.paid }} {{ deposit }}
      {{ words_here.left }} {{ balance }}
      {% endif %}
  - locales: [de_DE, fr_FR, es_ES, it_IT, pt_PT, nl_NL]
    text: |
      {{ words_here.to }} {{ buyer }}
      {{ buyer_address }}
      {{ words_here.issued }} {{ issued }} - {{ words_here.title }} {{ reference }}
      {% for each in lines %}
      {{ each.quantity }} x {{ each.name }} ... {{ each.amount }}
      {% endfor %}
      {% if shipping %}
      + {{ words_here.ship }} {{ shipping }}
      {% endif %}
      {% if discount %}
      - {{ words_here.less }} {{ discount }}
      {% endif %}
      {{ words_here.total }}: {{ total }}
      ({{ words_here.net }} {{ net }}; {{ words_here.tax }} {{ tax }})
      {% if deposit %}
      {{ words_here.left }}: {{ balance }} ({{ words_here.paid }} {{ deposit }})
      {% endif %}
      {% if chance(0.5) %}
      {{ words_here.due }} {{ due }}
      {% endif %}
      --
      {{ seller }} · {{ email }}{{ ' · ' ~ words_here.id ~ ' ' ~ tax_id if chance(0.5) }}

fields:
  - fact: reference
    keys: [invoice_number, invoice_no, invoice_id]
    descriptions: [The invoice's own number, Identifier of this invoice]
  - fact: seller
    keys: [vendor, seller, supplier_name, issuer]
    descriptions: [Who issued the invoice, Full legal name of the firm to be paid]
  - fact: seller_address
    keys: [vendor_address, seller_address, supplier_address]
    descriptions: [The issuer's whole postal address]
  - fact: tax_id
    keys: [vendor_tax_id, vat_number, seller_tax_number]
    descriptions: [The seller's tax registration]
  - keys: [customer, bill_to, buyer, client]
    fields:
      - {fact: buyer, keys: [name, customer_name], descriptions: [Who is billed]}
      - fact: buyer_address
        keys: [address, billing_address]
        descriptions: [The customer's whole address]
      - fact: contact
        keys: [attention, contact_person]
        descriptions: ["The person named for attention, if any"]
  - {fact: issued, keys: [invoice_date, date, issue_date], descriptions: [When the invoice was issued]}
  - fact: due
    keys: [due_date, pay_by, payment_due_date]
    descriptions: ["The last day to pay, if a date is given"]
  - fact: order
    keys: [po_number, purchase_order, order_reference]
    descriptions: [The customer's order number]
  - fact: total
    keys: [total, total_amount, gross_amount, invoice_total]
    descriptions:
      - The total including tax
      - "Whole value of the invoice, with tax and before any deposit"
  - fact: net
    keys: [amount, net_amount, subtotal, total]
    descriptions:
      - "The total before tax, if stated separately"
      - "The amount on which tax is charged, if shown"
    needs_description: true
  - fact: tax
    type: money
    keys: [tax, tax_amount, vat_amount]
    descriptions: ["The tax as an amount, not a rate", Tax charged]
  - {fact: rate, keys: [tax_rate, tax_percent], descriptions: ["The tax rate in percent, if stated"]}
  - fact: discount
    type: money
    keys: [discount, discount_amount]
    descriptions: ["The discount, as a positive amount", "Amount taken off, without its sign"]
    needs_description: true
  - fact: shipping
    type: money
    keys: [shipping, delivery_charge, freight]
    descriptions: [Charge for delivery]
  - fact: balance
    type: money
    keys: [balance, remaining, amount]
    descriptions: ["What is left to pay after a deposit, null if there was no deposit"]
    needs_description: true
  - fact: status
    choices: [paid, partly_paid, unpaid]
    keys: [payment_status, status]
    descriptions:
      - Only if the text says what has or has not been paid
      - "Payment state, if the document reports one"
    needs_description: true
  - fact: code
    keys: [currency, currency_code]
    descriptions: ["ISO 4217 code, if a currency is shown", Three-letter code of the currency shown]
    needs_description: true
  - fact: lines
    keys: [line_items, items, lines]
    descriptions: [The goods and services billed]
    fields:
      - {fact: name, keys: [description, name, item]}
      - {fact: quantity, keys: [quantity, qty, units]}
      - {fact: unit, keys: [unit_price, rate, price_each], descriptions: ["Price per unit, if stated"]}
      - {fact: amount, keys: [line_total, amount], descriptions: ["The whole line's amount, if stated"]}
  - fact: lines
    item: name
    keys: [services, item_descriptions]
    descriptions: ["What was billed, without shipping or discounts"]
