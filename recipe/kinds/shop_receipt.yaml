weight: 2
scanned: true
locales: [en_US, en_GB, en_AU, en_CA, en_IN, en_PH, en_IE]

words:
  trades: [Hardware, Mini Market, Pharmacy, Books & Stationery, Pet Supplies, Fresh Foods, Auto Parts,
    Garden Centre, Home Store, Trading, Discount Mart, Electrical & Lighting, Cash and Carry, Gift Shop]
  brands: [QuickStop, Penny Lane, ValuBarn, GreenBasket, Handy Hut, Corner Pantry, Bits n Bobs,
    DailyMart]
  goods:
    en: [WHL MILK 2L, Bananas loose, AA BATT 4PK, Dish soap 500ml, BRD WHOLEMEAL, Eggs lge 12,
      PVC elbow 20mm, A4 RULED PAD, Gel pen blk 0.5, CAT LITTER 5KG, Ibuprofen 200mg, T/PASTE MINT,
      Basmati rice 1kg, WD SCREW 4X40, Paint brush 2in, LED BULB 9W, Chk breast fillet, Olive oil XV,
      KTCHN TOWEL 2S, Sparkling wtr, USB-C cable 1m, Birthday card, POTTING MIX 25L, Wiper blade 18,
      Chdr cheese 250g, Super glue 3g, INST COFFEE 100G, Envelope C5 x25, Shampoo 400ml, Duct tape slvr,
      Greek yog, FRZ PEAS, Padlock 40mm, Tinned toms]
    de: ["H-Milch 1,5%", Roggenbrot, Bananen, Spülmittel, Gouda jung, Mineralw. 6x1L, Batterien AA,
      Zahnpasta, Eier 10er, Kaffee gem.]
    fr: [Lait 1/2 écr., Baguette trad., Pommes gala, Liq. vaisselle, Emmental râpé, Eau min. 6x1L,
      Piles AA, Dentifrice, Beurre doux, Café moulu]
    es: [Leche entera, Pan de molde, Plátanos, Lavavajillas, Queso tierno, Agua 6x1L, Pilas AA,
      Aceite oliva, Huevos L, Arroz 1kg]
    it: [Latte intero, Pane casereccio, Mele golden, Detersivo piatti, Mozzarella, Acqua nat. 6x1L,
      Pile stilo, Spaghetti n.5, Passata]
    pt: [Leite meio gordo, Pão de forma, Maçã gala, Detergente, Queijo fatiado, Água 6x1L, Pilhas AA,
      Arroz 1kg, Café moído]
    nl: [Halfv. melk, Volkorenbrood, Bananen, Afwasmiddel, Jonge kaas, Hagelslag, Batterijen AA,
      Tandpasta, Pindakaas]
  captions:
    en: {cash: [CASH, Cash tendered, Cash paid], card: [VISA, Mastercard, DEBIT CARD, Amex contactless],
      voucher: [Gift voucher, GIFT CERT], mobile: [Mobile wallet, QR PAY APP]}
    de: {cash: [Bar, Gegeben bar], card: [EC-Karte, Kartenzahlung], total: SUMME, change: Rückgeld,
      tax: MwSt, net: Netto, clerk: Es bediente Sie, slip: Bon-Nr., id: USt-IdNr., less: Rabatt,
      round: Rundung, bye: Vielen Dank für Ihren Einkauf}
    fr: {cash: [Espèces], card: [Carte bancaire, CB sans contact], total: TOTAL TTC, change: Rendu,
      tax: TVA, net: HT, clerk: Caissier, slip: Ticket, id: N° TVA, less: Remise, round: Arrondi,
      bye: Merci de votre visite}
    es: {cash: [Efectivo], card: [Tarjeta], total: TOTAL, change: Cambio, tax: IVA, net: Base,
      clerk: Le atendió, slip: Ticket, id: NIF, less: Descuento, round: Redondeo,
      bye: Gracias por su compra}
    it: {cash: [Contanti], card: [Carta di credito, Bancomat], total: TOTALE, change: Resto, tax: IVA,
      net: Imponibile, clerk: Operatore, slip: Scontrino n., id: P.IVA, less: Sconto,
      round: Arrotondamento, bye: Arrivederci e grazie}
    pt: {cash: [Dinheiro], card: [Cartão], total: TOTAL A PAGAR, change: Troco, tax: IVA, net: Base,
      clerk: Operador, slip: Talão, id: NIF, less: Desconto, round: Arredondamento, bye: Volte sempre}
    nl: {cash: [Contant], card: [Pinpas], total: TOTAAL, change: Wisselgeld, tax: BTW, net: Excl.,
      clerk: Kassier, slip: Bonnr., id: BTW-nr, less: Korting, round: Afronding,
      bye: Bedankt en tot ziens}

facts:
  words_here: captions[language]
  shop: >-
    text(fake.last_name() ~ ' ' ~ pick(pick(trades) ~ ' ' if language == 'en' else '', '& ' ~
    fake.last_name() ~ ' ', pick(trades) ~ ' ' if language == 'en' else pick('Nova ', 'Tec ', 'Euro '))
    ~ (pick('Ltd', 'Ltd.', 'Inc.', 'LLC', 'Limited', 'Co.', 'Pty Ltd', 'LLP', 'Corp') if language ==
    'en' else fake.company_suffix()))
  street: fake.address().replace(' \n', '\n').replace('\n', pick('\n', ',\n', ',\n', ', '))
  address: >-
    text((pick('Unit %d, ', 'Shop %d, Ground Floor,\n', 'No. %d, Block B,\n', 'Stall %d, Old Market
    Arcade\n') % between(1, 48) if language == 'en' and chance(0.45) else '') ~ street)
  phone: >-
    text(fake.numerify(pick('0##-### ####', '(###) 555-01##', '0#### ######', '0# #### ####')))
  registration: text(fake.bothify(pick('0#######', '######-?', '??######')).upper())
  tax_id: >-
    text(fake.numerify(pick('### #### ##', '00#########', '##-###-###')))
  reference: >-
    text(fake.bothify(pick('######', 'R00#####', '##-####-##', 'T#/#####', '??#######')).upper())
  sold: date(day())
  time: >-
    text(pick('%02d:%02d' % (between(7, 21), between(0, 59)), '%02d:%02d:%02d' % (between(7, 21),
    between(0, 59), between(0, 59)), '%d:%02d PM' % (between(1, 9), between(0, 59))))
  cashier: text(fake.first_name())
  names: some(goods[language], 6)
  lines:
    count: pick(1, 2, 2, 3, 3, 4, 5)
    facts:
      name: text(names[index])
      code: text(fake.numerify(pick('#####', '50######')))
      quantity: number(pick(1, 1, 1, 2, 2, 3, 6))
      unit: money(price(0.6, pick(6, 30)))
      amount: money(unit.value * quantity.value)
  goods_value: lines|map(attribute='amount.value')|sum
  subtotal: money(goods_value)
  discount: money(goods_value * pick(0.05, 0.1, 0.2)) if chance(0.25) else none
  base: goods_value - (discount.value if discount else 0)
  percent: pick(5, 7, 8, 10, 12, 15, 20)
  tax_name: words_here.tax if language != 'en' else 'Tax' if currency == 'USD' else pick('GST', 'VAT')
  is_added: language == 'en' and (currency in ['USD', 'CAD'] or chance(0.25))
  tax: money(base * percent / (100 if is_added else 100 + percent))
  exact: money(base + (tax.value if is_added else 0))
  net: money(exact.value - tax.value)
  way: >-
    pick('cash', 'cash', 'cash', 'card', 'card', pick('voucher', 'mobile') if language == 'en' else
    'card')
  total: money((exact.value * 20)|round / 20 if way == 'cash' and chance(0.7) else exact.value)
  rounding: money(total.value - exact.value) if total.value != exact.value else none
  method: label(way, pick(words_here[way]))
  note: pick(5, 10, 20, 50)
  cash: money((total.value // note + 1) * note) if way == 'cash' else none
  change: money(cash.value - total.value) if cash else none
  card: text(fake.numerify('####')) if way == 'card' else none

layouts:
  - text: |
      {% if chance(0.3) %}
      {{ pick('Welcome to', '*** CUSTOMER COPY ***', 'Thank you for shopping at') }}
      {% endif %}
      {{ shop }}
      {% if chance(0.6) %}
      {{ pick('Co. Reg. No', 'Company No.', 'Business reg') }} {{ registration }}
      {% endif %}
      {{ address }}
      {% if chance(0.7) %}
      {{ pick('Tel', 'Ph', 'Phone') }}: {{ phone }}{{ fake.numerify(' Fax: 0##-### ####') if chance(0.3) }}
      {% endif %}
      {% if chance(0.5) %}
      {{ tax_name }} {{ pick('No', 'Reg', 'ID') }}: {{ tax_id }}
      {% endif %}
      {{ pick('Receipt', 'Slip No', 'Trans') }}: {{ reference }}
      {{ sold }} {{ time }}
      {% if chance(0.6) %}
      {{ pick('Cashier', 'Operator') }}: {{ cashier }}
      {% endif %}
      {{ row('Item', 'Qty', 'Price', 'Amt') }}
      {% for each in lines %}
      {{ row(each.name, each.quantity, each.unit.bare, each.amount.bare) }}
      {% endfor %}
      {% if discount or is_added %}
      Subtotal {{ subtotal.bare }}
      {% endif %}
      {% if discount %}
      Discount -{{ discount.bare }}
      {% endif %}
      {% if is_added %}
      {{ tax_name }} {{ percent }}% {{ tax.bare }}
      {% endif %}
      {% if rounding %}
      Total before rounding {{ exact.bare }}
      Rounding {{ rounding.bare }}
      {% endif %}
      {{ pick('TOTAL', 'Total payable', 'Amount due') }} {{ total }}
      {{ method }} {{ (cash or total).bare }}
      {% if change %}
      Change {{ change.bare }}
      {% endif %}
      {% if not is_added and chance(0.7) %}
      {{ row(tax_name ~ ' analysis', 'Net', 'Tax') }}
      {{ row('A ' ~ percent ~ '%', net.bare, tax.bare) }}
      {% endif %}
  - text: |
      {{ shop }}{{ ' (' ~ registration ~ ')' if chance(0.5) }}
      {{ address }}
      {{ pick('SALES RECEIPT', 'CASH SALE' if cash else 'SALE', '- - - - - -') }}
      {% for each in lines %}
      {{ each.code }} {{ each.name }}
      {{ each.quantity }} {{ '@' if reference.value|length % 2 else 'X' }} {{ each.unit.bare }} {{ each.amount.bare }}
      {% endfor %}
      {% if chance(0.5) %}
      Items: {{ lines|map(attribute='quantity.value')|sum|int }}
      {% endif %}
      {% if discount %}
      Member disc {{ discount.bare }}-
      {% endif %}
      {% if is_added %}
      {{ tax_name }} {{ tax.bare }}
      {% endif %}
      {% if rounding %}
      Round adj {{ rounding.bare }}
      {% endif %}
      {{ pick('Total', 'Grand total', 'To pay') }}: {{ total.bare }}
      {{ method }}: {{ (cash or total).bare }}
      {% if change %}
      Change due: {{ change.bare }}
      {% endif %}
      {% if card %}
      ************{{ card }} AUTH {{ fake.numerify('######') }}
      {% endif %}
      {% if not is_added and chance(0.5) %}
      Includes {{ tax_name }} of {{ tax.bare }}
      {% endif %}
      {% if chance(0.4) %}
      Returns accepted until {{ date(later(sold.value, 28)) }}
      {% endif %}
      Till {{ between(1, 9) }} Rcpt {{ reference }} {{ time }} {{ sold }}
      {% if chance(0.4) %}
      You were served by {{ cashier }}
      {% endif %}
  - text: |
      {{ shop }}
      {% if chance(0.5) %}
      Store {{ between(10, 999) }} Manager {{ fake.first_name() }}
      {% endif %}
      {% if chance(0.6) %}
      {{ phone }}
      {% endif %}
      {% if chance(0.7) %}
      {{ address }}
      {% endif %}
      {% for each in lines %}
      {{ each.name }} {{ each.amount.bare }} {{ pick('T', 'A', '*') }}
      {% if each.quantity.value > 1 %}
        {{ each.quantity }} @ {{ each.unit.bare }} ea
      {% endif %}
      {% endfor %}
      SUBTOTAL {{ subtotal.bare }}
      {% if discount %}
      COUPON -{{ discount.bare }}
      {% endif %}
      {% if is_added %}
      {{ tax_name }} {{ percent }}.000% {{ tax.bare }}
      {% endif %}
      {% if rounding %}
      CASH ROUNDING {{ rounding.bare }}
      {% endif %}
      **** {{ pick('BALANCE', 'TOTAL') }} {{ total.bare }}
      {{ method }}{{ ' ending ' ~ card if card }} {{ (cash or total).bare }}
      {% if change %}
      CHANGE {{ change.bare }}
      {% endif %}
      {% if chance(0.4) %}
      Points earned {{ total.value|int }} Points balance {{ between(100, 4000) }}
      {% endif %}
      {{ sold }}{{ ' ' ~ time if chance(0.7) }}
      {% if chance(0.4) %}
      Tell us how we did and win {{ money(pick(100, 250, 500)) }}! Ends {{ date(later(sold.value, between(20, 90))) }}
      {% endif %}
  - text: |
      {% if chance(0.4) %}
      {{ pick('DUPLICATE', 'Keep for your records', 'scan ' ~ between(1, 40)) }}
      {% endif %}
      {{ shop }}
      {% if chance(0.5) %}
      We accept {{ pick(brands) }} points
      {% endif %}
      {% if chance(0.5) %}
      Reg. no. {{ registration }}
      {% endif %}
      {{ address }}
      {% if chance(0.4) %}
      Tax ID {{ tax_id }}
      {% endif %}
      Receipt no
      : {{ reference }}
      Date
      : {{ sold }}
      {% if chance(0.5) %}
      Cashier
      : {{ cashier }}
      {% endif %}
      {% if chance(0.3) %}
      Customer
      : {{ fake.name() }}
      {% endif %}
      {% for each in lines %}
      {{ each.name }}
      {{ each.quantity }} pc
      {{ each.amount.bare }}
      {% endfor %}
      {% if discount %}
      Less discount
      {{ discount.bare }}
      {% endif %}
      Total excl. {{ tax_name }}
      {{ net.bare }}
      {{ tax_name }}
      {{ tax.bare }}
      {% if rounding %}
      Total incl. {{ tax_name }}
      {{ exact.bare }}
      Rounding
      {{ rounding.bare }}
      {% endif %}
      {{ 'Rounded total' if rounding else 'Total' }}
      {{ total }}
      {% if cash %}
      {{ method }}
      {{ cash.bare }}
      Change
      {{ change.bare }}
      {% endif %}
      {{ pick('No refunds without receipt', 'Please call again', 'Exchange within 7 days') }}
  - text: |
      {% if chance(0.5) %}
      {{ sold }} {{ time }}
      {% endif %}
      {% for each in lines %}
      {{ each.quantity }} {{ each.name }} {{ each.amount }}
      {% endfor %}
      {% if discount %}
      Offer saving -{{ discount }}
      {% endif %}
      {% if is_added %}
      Sub-total {{ subtotal }}
      Plus {{ tax_name }} {{ tax }}
      {% endif %}
      {% if rounding %}
      Rounding {{ rounding.bare }}
      {% endif %}
      {% if cash %}
      {{ row('Due', method, 'Change') }}
      {{ row(total, cash, change) }}
      {% else %}
      Sale total {{ total }}
      {% if chance(0.6) %}
      Paid by {{ method }}
      {% endif %}
      {% endif %}
      Thanks for visiting
      {{ shop }}
      {{ address }}
      {% if chance(0.5) %}
      Call us on {{ phone }}
      {% endif %}
      {% if chance(0.4) %}
      Open {{ between(6, 9) }}:00-{{ between(17, 22) }}:00 daily
      {% endif %}
  - locales: [de_DE, fr_FR, es_ES, it_IT, pt_PT, nl_NL, de_AT]
    text: |
      {{ shop }}
      {{ address }}
      {% if chance(0.5) %}
      Tel. {{ phone }}
      {% endif %}
      {% if chance(0.5) %}
      {{ words_here.id }} {{ tax_id }}
      {% endif %}
      {% for each in lines %}
      {{ each.name }}{{ ' ' ~ each.quantity ~ ' x ' ~ each.unit.bare if each.quantity.value > 1 }} {{ each.amount.bare }} A
      {% endfor %}
      {% if discount %}
      {{ words_here.less }} -{{ discount.bare }}
      {% endif %}
      {% if rounding %}
      {{ words_here.round }} {{ rounding.bare }}
      {% endif %}
      {{ words_here.total }} {{ total }}
      {{ method }} {{ (cash or total).bare }}
      {% if change %}
      {{ words_here.change }} {{ change.bare }}
      {% endif %}
      {% if card and chance(0.6) %}
      XXXX XXXX XXXX {{ card }}
      {% endif %}
      {% if chance(0.7) %}
      {{ row('%', words_here.net, tax_name) }}
      {{ row('A ' ~ percent, net.bare, tax.bare) }}
      {% endif %}
      {{ sold }} {{ time }} {{ words_here.slip }} {{ reference }}
      {% if chance(0.5) %}
      {{ words_here.clerk }}: {{ cashier }}
      {% endif %}
      {% if chance(0.5) %}
      {{ words_here.bye }}
      {% endif %}

fields:
  - fact: shop
    keys: [merchant, store_name, company, seller, business_name]
    descriptions: [The shop's full legal name, Name of the business that issued the receipt]
  - fact: address
    keys: [address, store_address, merchant_address]
    descriptions: [The shop's whole address, "Full postal address, without phone numbers"]
  - {fact: sold, keys: [date, purchase_date, transaction_date], descriptions: [The day of the sale]}
  - {fact: time, keys: [time, purchase_time], descriptions: ["Time of the sale, as printed"]}
  - fact: total
    keys: [total, total_amount, amount_due, grand_total]
    descriptions:
      - "The final amount charged, including tax and rounding"
      - "What the purchase cost in the end, not the cash handed over"
  - fact: subtotal
    keys: [subtotal, sub_total]
    descriptions:
      - "The line marked as subtotal, if there is one"
      - "The printed subtotal, before discounts"
    needs_description: true
  - fact: net
    keys: [net_amount, amount, taxable_amount]
    descriptions: ["The figure printed as net or excluding tax, not a subtotal line"]
    needs_description: true
  - fact: tax
    keys: [tax, tax_amount, vat]
    descriptions: ["The amount of tax, whether added or included"]
  - fact: discount
    type: money
    keys: [discount, savings]
    descriptions: ["Amount taken off, as a positive figure"]
    needs_description: true
  - fact: rounding
    type: money
    keys: [rounding, rounding_adjustment]
    descriptions: ["The rounding, with its sign"]
  - fact: cash
    type: money
    keys: [cash_tendered, cash_given, cash]
    descriptions: [Cash handed over by the customer]
  - {fact: change, type: money, keys: [change, change_due], descriptions: [Money given back]}
  - fact: method
    choices: [cash, card, voucher, mobile]
    keys: [payment_method, paid_with, tender_type]
    descriptions: [How the customer paid]
  - fact: card
    type: text
    keys: [card_last4, card_last_digits]
    descriptions: [Last four digits of the payment card]
  - fact: reference
    keys: [receipt_number, receipt_no, transaction_id]
    descriptions: [The receipt's own number]
  - {fact: cashier, keys: [cashier, served_by, operator], descriptions: [Who worked the till]}
  - {fact: phone, keys: [phone, store_phone, telephone]}
  - keys: [registration, business_ids]
    fields:
      - {fact: tax_id, keys: [tax_id, vat_number], descriptions: [The shop's tax registration number]}
      - fact: registration
        keys: [company_number, business_reg_no]
        descriptions: ["The company registration, not the tax number"]
  - fact: lines
    keys: [items, purchases, line_items]
    fields:
      - {fact: name, keys: [name, description, product]}
      - {fact: quantity, keys: [quantity, qty], descriptions: ["How many, if printed"]}
      - fact: unit
        keys: [unit_price, price]
        descriptions: ["Price per unit, if printed separately"]
        needs_description: true
      - {fact: amount, keys: [amount, line_total, total_price], descriptions: [Cost of the whole line]}
  - {fact: lines, item: name, keys: [products, item_names], descriptions: [What was bought]}
