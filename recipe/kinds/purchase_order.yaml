scanned: true
locales: [en_US, en_GB, en_AU, en_CA, en_IN]

words:
  trades: [Fabrication, Laboratories, Interiors, Packaging, Foods, Marine, Office Solutions,
    Construction, Medical, Textiles, Tooling, Logistics, Hotels, Plastics]
  goods:
    en: [Ball bearing 6204-2RS, Steel angle 40x40x3, Pipette tips 200ul, "Task chair, mesh back",
      Corrugated carton 18x12, Hi-vis vest XL, Stainless hinge 75mm, Bath towel white,
      Thermal labels 4x6, Welding wire 0.8mm, 27in monitor, Plasterboard 12.5mm, Rapeseed oil 20L,
      Gate valve DN50, Cotton twill navy, Surgical mask type IIR, Drill bit set HSS,
      Silicone sealant clear, Docking station, Air filter G4, Epoxy resin 5kg, Paper cups 8oz]
    de: [Kugellager 6204, Sechskantmutter M10, Kopierpapier A4, Schutzbrille, Dichtring 22mm,
      Faltkarton, Kabelkanal weiß]
    fr: [Roulement 6204, Écrou inox M10, Ramette A4, Gants nitrile, Joint torique,
      Carton double cannelure, Câble 3G2.5]
    es: [Rodamiento 6204, Tuerca M10, Papel A4, Guantes de nitrilo, Junta tórica, Caja de cartón,
      Film estirable]
    it: [Cuscinetto 6204, Dado inox M10, Risma A4, Guanti in nitrile, Guarnizione 22mm, Scatola cartone,
      Nastro adesivo]
  carriers: [Ground freight, Air express, Courier, Supplier's truck, Customer pickup, Sea freight]
  captions:
    de: {title: Bestellung Nr., vendor: Lieferant, buyer: Besteller, ship: Lieferanschrift,
      placed: Datum, needed: Liefertermin, quote: Ihr Angebot, head: [Art.-Nr., Artikel, Menge,
      Einzelpreis], net: Summe netto, tax: MwSt., total: Summe brutto, approved: Freigegeben von}
    fr: {title: Bon de commande, vendor: Fournisseur, buyer: Acheteur, ship: Adresse de livraison,
      placed: Date, needed: Livraison souhaitée, quote: Votre devis, head: [Réf., Article, Qté,
      Prix unitaire], net: Total HT, tax: TVA, total: Total TTC, approved: Validé par}
    es: {title: Orden de compra, vendor: Proveedor, buyer: Comprador, ship: Entregar en, placed: Fecha,
      needed: Fecha de entrega, quote: Su oferta, head: [Ref., Artículo, Uds., Precio unit.],
      net: Total sin IVA, tax: IVA, total: Total con IVA, approved: Aprobado por}
    it: {title: Ordine d'acquisto, vendor: Fornitore, buyer: Committente, ship: Destinazione merce,
      placed: Data, needed: Consegna entro, quote: Vs. offerta, head: [Codice, Articolo, Q.tà,
      Prezzo unit.], net: Imponibile, tax: IVA, total: Totale ivato, approved: Approvato da}

facts:
  words_here: captions.get(language)
  buyer: >-
    text(fake.last_name() ~ ' ' ~ pick(pick(trades) ~ ' ' if language == 'en' else '', '& ' ~
    fake.last_name() ~ ' ', pick(trades) ~ ' ' if language == 'en' else pick('Nova ', 'Tec ', 'Euro '))
    ~ (pick('Ltd', 'Ltd.', 'Inc.', 'LLC', 'Limited', 'Co.', 'Pty Ltd', 'LLP', 'Corp') if language ==
    'en' else fake.company_suffix()))
  vendor: >-
    text(fake.last_name() ~ ' ' ~ pick(pick(trades) ~ ' ' if language == 'en' else '', '& ' ~
    fake.last_name() ~ ' ', pick(trades) ~ ' ' if language == 'en' else pick('Nova ', 'Tec ', 'Euro '))
    ~ (pick('Ltd', 'Ltd.', 'Inc.', 'LLC', 'Limited', 'Co.', 'Pty Ltd', 'LLP', 'Corp') if language ==
    'en' else fake.company_suffix()))
  vendor_address: text(fake.address().replace(' \n', '\n').replace('\n', pick('\n', ',\n', ', ')))
  ship_to: text(fake.address().replace(' \n', '\n').replace('\n', pick('\n', ',\n', ', ')))
  bill_to: text(fake.address().replace(' \n', '\n').replace('\n', pick('\n', ',\n', ', ')))
  reference: text(fake.bothify(pick('PO-#####', '45000#####', 'P##/####', '??-####')).upper())
  quote: text(fake.numerify(pick('Q-####', 'QT#####', '##-###')))
  placed: date(day())
  needed: date(later(placed.value, between(4, 50)))
  requester: text(fake.first_name() ~ ' ' ~ fake.last_name())
  approver: text(fake.first_name() ~ ' ' ~ fake.last_name())
  terms: text(pick('Net 30', 'Net 45', '2/10 Net 30', '60 days end of month', 'Cash on delivery'))
  incoterm: text(pick('DAP', 'FOB', 'EXW', 'DDP', 'CIF', 'FCA'))
  carrier: text(pick(carriers))
  may_split: chance(0.5)
  partial: >-
    label(may_split, pick('Part shipments are fine.', 'Send what you have and back-order the rest.',
    'Split delivery: Y', 'It need not all come at once.') if may_split else pick('Ship complete only.',
    'Do not split this order.', 'Split delivery: N', 'Hold until every line is in stock.'))
  names: some(goods[language], 5)
  lines:
    count: between(1, 4)
    facts:
      name: text(names[index])
      code: text(fake.bothify(pick('??-####', '######', '#?##-##')).upper())
      quantity: number(pick(2, 5, 10, 12, 25, 40, 100, 250, between(1, 90)))
      measure: text(pick('EA', 'pcs', 'box', 'pack', 'case'))
      unit: money(price(0.4, pick(9, 70)))
      amount: money(unit.value * quantity.value)
  net: money(lines|map(attribute='amount.value')|sum)
  tax: money(net.value * pick(0.07, 0.1, 0.19, 0.2))
  total: money(net.value + tax.value)

layouts:
  - text: |
      {{ buyer }}
      PURCHASE ORDER {{ reference }}
      Date: {{ placed }}{{ '  Required by: ' ~ needed if chance(0.6) }}
      {{ pick('Vendor', 'Supplier') }}: {{ vendor }}
      {% if chance(0.5) %}
      {{ vendor_address }}
      {% endif %}
      Ship to:
      {{ ship_to }}
      {% if chance(0.5) %}
      Terms: {{ terms }} / Ship via: {{ carrier }}
      {% endif %}
      {{ row('Part', 'Description', 'Qty', 'Unit cost', 'Ext.') }}
      {% for each in lines %}
      {{ row(each.code, each.name, each.quantity, each.unit.bare, each.amount.bare) }}
      {% endfor %}
      Subtotal {{ net }}
      Tax {{ tax }}
      Order total {{ total }}
      {% if chance(0.5) %}
      {{ partial }}
      {% endif %}
      Authorised by: {{ approver if chance(0.6) else '__________' }}
  - text: |
      Subject: {{ pick('New order', 'Our PO') }} {{ reference }}
      To: Sales, {{ vendor }}

      {{ 'Further to your quotation ' ~ quote ~ ', please' if chance(0.5) else 'Please' }} supply:
      {% for each in lines %}
      * {{ each.name }} - {{ each.quantity }} {{ each.measure }} at {{ each.unit }}
      {% endfor %}
      {% if chance(0.6) %}
      That should be {{ net }} plus tax.
      {% endif %}
      {% if chance(0.3) %}
      We first said {{ date(later(needed.value, 7)) }}, but now need it by {{ needed }}.
      {% endif %}
      {% if chance(0.6) %}
      Send the invoice to {{ bill_to }}
      {% endif %}
      The goods go to {{ ship_to }}
      {% if chance(0.6) %}
      {{ partial }}
      {% endif %}
      {% if chance(0.4) %}
      {{ approver }} has signed this off.
      {% endif %}

      {{ requester }} (requester)
      {{ buyer }}
  - text: |
      {% for caption, fact in [('PO_NUM', reference), ('SUPPLIER', vendor)] + some([('BUYING_ORG', buyer), ('CREATED', placed), ('NEED_BY', needed), ('REQUESTED_BY', requester), ('APPROVED_BY', approver), ('INCOTERM', incoterm), ('PAY_TERMS', terms), ('QUOTE_REF', quote), ('COST_CENTRE', fake.numerify('CC-###'))], between(6, 9)) %}
      {{ caption }}={{ fact }}
      {% endfor %}
      {% for each in lines %}
      LINE {{ loop.index }}0: {{ each.code }} / {{ each.name }} / {{ each.quantity }} {{ each.measure }} / line net {{ each.amount.bare }}
      {% endfor %}
      NET_VALUE={{ net }}
      {% if chance(0.4) %}
      GROSS_VALUE={{ total }}
      {% endif %}
  - text: |
      To: {{ vendor }}
      {{ vendor_address }}
      Order no. {{ reference }} of {{ placed }}
      {% if chance(0.4) %}
      Supersedes order {{ fake.numerify('PO-#####') }}
      {% endif %}
      {% if chance(0.5) %}
      Your ref: quote {{ quote }}
      {% endif %}
      {% for each in lines %}
      {{ loop.index }}. {{ each.name }} (cat. no. {{ each.code }})
         {{ each.quantity }} {{ each.measure }} @ {{ each.unit }} = {{ each.amount }}
      {% endfor %}
      Total with tax {{ total }} (tax {{ tax }})
      {% if chance(0.5) %}
      Delivery {{ incoterm }}, no later than {{ needed }}
      {% endif %}
      {% if chance(0.5) %}
      Invoice address: {{ bill_to }}
      {% endif %}
      {% if chance(0.4) %}
      {{ partial }}
      {% endif %}
      Raised by {{ requester }} for {{ buyer }}
      {% if chance(0.4) %}
      Approval: pending
      {% endif %}
  - locales: [de_DE, fr_FR, es_ES, it_IT]
    text: |
      {{ words_here.title }} {{ reference }}
      {% for key, fact in shuffled([('vendor', vendor), ('buyer', buyer), ('placed', placed)] + some([('needed', needed), ('quote', quote), ('ship', ship_to), ('approved', approver)], between(1, 4))) %}
      {{ words_here[key] }}: {{ fact }}
      {% endfor %}
      {% if chance(0.4) %}
      Incoterms: {{ incoterm }}
      {% endif %}
      {{ row(*words_here.head) }}
      {% for each in lines %}
      {{ row(each.code, each.name, each.quantity, each.unit) }}
      {% endfor %}
      {{ words_here.net }} {{ net }}
      {% if chance(0.6) %}
      {{ words_here.tax }} {{ tax }}
      {{ words_here.total }} {{ total }}
      {% endif %}

fields:
  - fact: reference
    keys: [po_number, order_number, purchase_order_id]
    descriptions: [This order's own number]
  - fact: buyer
    keys: [buyer, purchaser, ordering_company]
    descriptions: [The company that places the order]
  - keys: [vendor, supplier, seller]
    fields:
      - {fact: vendor, keys: [name, company], descriptions: [The company that is to supply the goods]}
      - fact: vendor_address
        keys: [address, postal_address]
        descriptions: [The supplier's whole address]
  - fact: ship_to
    keys: [ship_to, delivery_address, shipping_address]
    descriptions: [Where the goods are to go]
  - fact: bill_to
    keys: [bill_to, billing_address, invoice_address]
    descriptions: ["Where the invoice is to be sent, if stated"]
  - {fact: placed, keys: [order_date, date, po_date], descriptions: [When the order was placed]}
  - fact: needed
    keys: [delivery_date, required_by, need_by]
    descriptions: [When the goods are wanted]
  - {fact: quote, keys: [quote_number, quote_reference], descriptions: [The supplier's quotation]}
  - {fact: requester, keys: [requested_by, requester], descriptions: [The person who raised the order]}
  - {fact: approver, keys: [approved_by, approver], descriptions: [Who authorised it]}
  - {fact: terms, keys: [payment_terms, terms_of_payment]}
  - {fact: incoterm, keys: [incoterm, incoterms], descriptions: [The three-letter trade term]}
  - fact: partial
    keys: [partial_delivery_allowed, allows_split_shipment]
    descriptions: [Whether the order may arrive in parts]
  - fact: net
    keys: [subtotal, net_total, order_value, total]
    descriptions: ["The order's value before tax, if stated", Stated total excluding tax]
    needs_description: true
  - fact: total
    keys: [total, gross_total, order_total]
    descriptions: ["The total including tax, if stated", Stated value with tax]
    needs_description: true
  - {fact: tax, keys: [tax, tax_amount], descriptions: ["The tax, if an amount is given"]}
  - fact: lines
    keys: [items, lines, order_lines]
    fields:
      - {fact: name, keys: [description, item, product]}
      - {fact: code, keys: [part_number, sku, item_code]}
      - {fact: quantity, keys: [quantity, qty_ordered]}
      - {fact: measure, keys: [unit_of_measure, uom], descriptions: [The unit in which it is counted]}
      - fact: unit
        keys: [unit_price, price]
        descriptions: ["Price per unit, if stated", The printed cost of one]
        needs_description: true
      - fact: amount
        keys: [line_total, extended_price]
        descriptions: ["The whole line's value, if stated"]
