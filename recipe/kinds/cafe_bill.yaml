weight: 1.5
scanned: true
locales: [en_US, en_GB, en_AU, en_IN, en_PH, en_CA, id_ID]

words:
  openings: [Copper, Little, Blue, Lazy, Golden, Salt &, Old, Hungry, Velvet, Third, Smoky, Lucky]
  endings: [Kettle, Fig, Heron, Ladle, Lantern, Bean, Wok, Crumb, Anchor, Olive, Spoon]
  sorts: [Cafe, Bistro, Diner, Noodle Bar, Bakery, Grill, Tea House, Kitchen]
  drinks:
    en: [Flat Wht, ICED LATTE L, Cappuccino, Dbl Espresso, Earl Grey pot, Hot Choc, OJ fresh,
      Matcha Lat, Lemon Tea, AMERICANO (R), Mango Lassi, Cola 330, Min Water 600ml, Chai,
      Cold Brew 16oz, Ginger Beer, Taro Milk Tea, Mocha Frap]
    de: [Milchkaffee, "Apfelschorle 0,4", Pils v. Fass, Espresso dopp., Tee Minze]
    fr: [Café crème, Thé vert, Jus d'orange, Verre rouge, Eau gaz. 50cl]
    es: [Café c/leche, Caña, Zumo naranja, Cortado, Agua c/gas]
    it: [Caffè macch., Spremuta, Acqua friz., Calice rosso, Cappuccino]
    pt: [Galão, Sumo laranja, Café curto, Água c/ gás, Chá verde]
    nl: [Koffie verk., Muntthee, Pils, Verse jus, Warme choco]
  dishes:
    en: [Avo Toast, CHKN WRAP, Eggs Bene, BLT, Fish n Chips, Veg Spring Roll, Pad Thai, Beef Pho,
      Caesar Sld, Chs Burger, Fries lg, Marg Pizza 12in, Alm Croissant, Carrot Cake sl, Soup o/t Day,
      Gyoza 6pc, Fried Rice Spcl, Pork Bao, Masala Dosa, Tuna Melt, Wings 8 pcs, Choc Donut,
      Lunch Set B, Katsu Curry, Garlic Naan, Mac+Chs, Banana Brd, Steamed Rice, 2-Egg Omelet, Cinn Roll,
      Falafel Bwl, Miso Ramen]
    de: [Schnitzel m. Pommes, Käsespätzle, Apfelstrudel, Tagessuppe, Gem. Salat, Flammkuchen]
    fr: [Croque monsieur, Plat du jour, Tarte tatin, Sal. chèvre, Steak frites, Crêpe sucre]
    es: [Tortilla, Pat. bravas, Menú del día, Croquetas 6u, Tostada tomate, Flan casero]
    it: [Margherita, Tagl. ragù, Cornetto, Tiramisù, Ins. mista, Bruschetta]
    pt: [Tosta mista, Pastel de nata, Prato do dia, Sopa legumes, Bifana, Bacalhau à Brás]
    nl: [Tosti ham/kaas, Appeltaart, Bitterballen 8st, Uitsmijter, Tomatensoep, Friet]
  drink_changes: [less sugar, no straw, large cup, no syrup, with honey, bring first]
  dish_changes: [no onion, sauce on side, xtra spicy, gluten free, no nuts, to share, no salt]
  captions:
    de: {table: Tisch, server: Bedienung, sub: Zwischensumme, service: Service, less: Rabatt, tax: MwSt,
      total: Gesamt, cash: Bar, card: Karte, change: Zurück}
    fr: {table: Table, server: Serveur, sub: Sous-total, service: Service, less: Remise, tax: TVA,
      total: Total TTC, cash: Espèces, card: Carte, change: Rendu}
    es: {table: Mesa, server: Atiende, sub: Subtotal, service: Servicio, less: Dto., tax: IVA,
      total: Total, cash: Efectivo, card: Tarjeta, change: Cambio}
    it: {table: Tavolo, server: Cameriere, sub: Subtotale, service: Servizio, less: Sconto, tax: IVA,
      total: Totale, cash: Contanti, card: Carta, change: Resto}
    pt: {table: Mesa, server: Atendido por, sub: Subtotal, service: Serviço, less: Desconto, tax: IVA,
      total: Total, cash: Dinheiro, card: Cartão, change: Troco}
    nl: {table: Tafel, server: Bediening, sub: Subtotaal, service: Service, less: Korting, tax: BTW,
      total: Totaal, cash: Contant, card: Pin, change: Terug}

facts:
  words_here: captions.get(language)
  tongue: language if words_here else 'en'
  venue: >-
    text(pick('Café ', 'Bar ', 'Bistro ') ~ fake.last_name() if words_here else pick(openings) ~ ' ' ~
    pick(endings) ~ ' ' ~ pick(sorts))
  table: text(pick('', '', 'A', 'B') ~ between(1, 32))
  guests: number(between(1, 6))
  server: text(fake.first_name())
  reference: text(fake.numerify(pick('####', '0###', '##-###')))
  visited: date(day())
  is_takeaway: chance(0.3)
  setting: >-
    label('takeaway', pick('TAKE AWAY', 'To go', 'Carry out')) if is_takeaway else label('dine_in',
    pick('DINE IN', 'Eat in', 'For here'))
  names: some(drinks[tongue] + dishes[tongue], 6)
  lines:
    count: pick(1, 2, 2, 3, 3, 4, 5, 6)
    facts:
      name: text(names[index])
      quantity: number(pick(1, 1, 1, 2, 2, 3, 4))
      unit: money(price(2, 6 if names[index] in drinks[tongue] else 18))
      amount: money(unit.value * quantity.value)
      modifier: >-
        text(pick(drink_changes if names[index] in drinks[tongue] else dish_changes)) if chance(0.3)
        else none
  subtotal: money(lines|map(attribute='amount.value')|sum)
  percent_off: pick(10, 15, 20, 25)
  discount: money(subtotal.value * percent_off / 100) if chance(0.4) else none
  base: subtotal.value - (discount.value if discount else 0)
  service_rate: pick(5, 7.5, 10, 12.5)
  service: money(base * service_rate / 100) if not is_takeaway and chance(0.7) else none
  tax_rate: pick(5, 8, 10, 12)
  tax: money(base * tax_rate / 100) if chance(0.7) else none
  total: money(base + (service.value if service else 0) + (tax.value if tax else 0))
  way: pick('cash', 'cash', 'cash', 'cash', 'card', 'card', none)
  method: >-
    label(way, words_here[way] if words_here else pick('CASH', 'Cash tend') if way == 'cash' else
    pick('VISA', 'Debit card', 'Credit Card')) if way else none
  note: pick(5, 10, 50) * (1 if total.value < 900 else 1000 if currency == 'CLP' else 10000)
  cash: money((total.value // note + 1) * note) if way == 'cash' else none
  change: money(cash.value - total.value) if cash else none
  card: money(total.value) if way == 'card' else none
  tip: money(base * pick(0.1, 0.15, 0.2)) if card and chance(0.6) else none
  piece_count: number(lines|map(attribute='quantity.value')|sum)

layouts:
  - text: |
      {% if chance(0.5) %}
      {{ venue }}
      {{ visited }} Bill {{ reference }}
      {% endif %}
      {% set mark = pick('', '', 'x', ' x') %}
      {% for each in lines %}
      {{ each.quantity }}{{ mark }} {{ each.name }} {{ each.amount.bare }}
      {% if each.modifier %}
        - {{ each.modifier }}
      {% endif %}
      {% endfor %}
      {% if discount or service or tax or chance(0.4) %}
      {{ pick('SUBTOTAL', 'Sub Total', 'SUBTTL') }} {{ subtotal.bare }}
      {% endif %}
      {% if discount %}
      {{ pick('DISC', 'Promo', 'Staff disc') }} {{ percent_off }}% -{{ discount.bare }}
      {% endif %}
      {% if service %}
      {{ pick('SVC CHG', 'Service', 'S/C') }} {{ service.bare }}
      {% endif %}
      {% if tax %}
      {{ pick('TAX', 'VAT', 'GST') }} {{ tax_rate }}% {{ tax.bare }}
      {% endif %}
      {{ pick('TOTAL', 'Grand Total', 'DUE', 'TTL') }} {{ total.bare }}
      {% if method %}
      {{ method }} {{ (cash or card).bare }}
      {% endif %}
      {% if change %}
      {{ pick('CHANGE', 'Chg due') }} {{ change.bare }}
      {% endif %}
  - text: |
      {{ venue }}
      {% if is_takeaway %}
      {{ setting }} Order {{ reference }}
      {% else %}
      Tbl {{ table }} Chk {{ reference }} {{ pick('Guests', 'Covers', 'Pax') }} {{ guests }}
      {% endif %}
      {% if chance(0.6) %}
      {{ pick('Server', 'Svr', 'Staff') }}: {{ server }}
      {% endif %}
      {% if chance(0.7) %}
      {{ visited }} {{ between(11, 21) }}:{{ between(10, 59) }}
      {% endif %}
      {% for each in lines %}
      {{ row(each.name, each.quantity, each.unit.bare, each.amount.bare) }}
      {% if each.modifier %}
      ** {{ each.modifier }}
      {% endif %}
      {% endfor %}
      Subtotal {{ subtotal }}
      {% if discount %}
      Happy hour ({{ discount }})
      {% endif %}
      {% if service %}
      {{ service_rate }}% service charge {{ service }}
      {% endif %}
      {% if tax %}
      Tax {{ tax }}
      {% endif %}
      Total {{ total }}
      {% if not service and chance(0.5) %}
      Suggested tip: 15% {{ money(base * 0.15) }} / 20% {{ money(base * 0.2) }}
      {% endif %}
      {% if cash %}
      {{ method }} {{ cash }} Change {{ change }}
      {% endif %}
  - text: |
      {% if chance(0.7) %}
      {{ venue }}
      {% endif %}
      {% if chance(0.6) %}
      Check {{ reference }} / {{ visited }}
      {% endif %}
      {% if chance(0.6) %}
      {{ setting }}
      {% endif %}
      {% set sign = pick('@', 'x ', '@ ') %}
      {% for each in lines %}
      {{ each.name }}
      {% if each.modifier %}
      > {{ each.modifier }}
      {% endif %}
      {{ each.quantity }} {{ sign }}{{ each.unit.bare }} {{ each.amount.bare }}
      {% endfor %}
      {% if chance(0.6) %}
      {{ pick('Total qty', 'Items sold') }} {{ piece_count }}
      {% endif %}
      {% if discount or tax or service %}
      Sub-total {{ subtotal.bare }}
      {% endif %}
      {% if tax %}
      Tax {{ tax.bare }}
      {% endif %}
      {% if service %}
      Serv. chg {{ service.bare }}
      {% endif %}
      {% if discount %}
      Voucher -{{ discount.bare }}
      {% endif %}
      {{ pick('Amount due', 'TOTAL', 'Bill total') }} {{ total }}
      {% if method %}
      {{ method }} {{ cash or card }}
      {% endif %}
      {% if change %}
      Change {{ change }}
      {% endif %}
  - text: |
      {{ venue }}{{ ' - bill ' ~ reference if chance(0.5) }}
      {% if not is_takeaway and chance(0.6) %}
      Table {{ table }}
      {% endif %}
      {% for each in lines %}
      {{ each.name }}{{ ' x' ~ each.quantity if each.quantity.value > 1 }}{{ ' [' ~ each.modifier ~ ']' if each.modifier }} {{ each.amount }}
      {% endfor %}
      {% if discount %}
      Loyalty {{ percent_off }}% off -{{ discount }}
      {% endif %}
      {% if tax %}
      Sales tax {{ tax }}
      {% endif %}
      {{ 'Optional service ' ~ service if service else pick('Service not included', '--------') }}
      To pay {{ total }}
      {% if tip %}
      Tip added {{ tip }}
      Settled by {{ method }}
      {% endif %}
      {% if cash %}
      {{ method }} {{ cash }}
      Your change {{ change }}
      {% endif %}
      {% if chance(0.5) %}
      {{ visited }}
      {% endif %}
      {% if chance(0.4) %}
      {{ server }} looked after you today
      {% endif %}
  - text: |
      {% if chance(0.6) %}
      {{ venue }}
      {{ visited }}
      {% endif %}
      {% if chance(0.7) %}
      Order #{{ reference }} {{ setting }}
      {% endif %}
      {% set price_first = chance(0.5) %}
      {{ row('Price', 'Qty', 'Item', 'Total') if price_first else row('Qty', 'Item', 'Each', 'Total') }}
      {% for each in lines %}
      {{ row(each.unit.bare, each.quantity, each.name, each.amount.bare) if price_first else row(each.quantity, each.name, each.unit.bare, each.amount.bare) }}
      {% endfor %}
      Subtotal ({{ piece_count }} items)
      {{ subtotal.bare }}
      {% if service %}
      Service {{ service_rate }}%
      {{ service.bare }}
      {% endif %}
      {% if discount %}
      Discount
      {{ discount.bare }}
      {% endif %}
      {% if tax %}
      Tax {{ tax_rate }}%
      {{ tax.bare }}
      {% endif %}
      Total
      {{ total.bare }}
      {% if method %}
      {{ method }}
      {{ (cash or card).bare }}
      {% endif %}
      {% if change %}
      Change
      {{ change.bare }}
      {% endif %}
  - locales: [de_DE, fr_FR, es_ES, it_IT, pt_PT, nl_NL, es_CL, es_CO]
    text: |
      {% if chance(0.7) %}
      {{ venue }}
      {% endif %}
      {% if not is_takeaway %}
      {{ words_here.table }} {{ table }}
      {% endif %}
      {% if chance(0.6) %}
      {{ visited }}
      {% endif %}
      {% set leads = chance(0.6) %}
      {% for each in lines %}
      {{ row(each.quantity, each.name, each.amount.bare) if leads else row(each.name, each.quantity ~ ' x ' ~ each.unit.bare, each.amount.bare) }}
      {% endfor %}
      {% if discount or service or tax %}
      {{ words_here.sub }} {{ subtotal.bare }}
      {% endif %}
      {% if discount %}
      {{ words_here.less }} {{ percent_off }}% -{{ discount.bare }}
      {% endif %}
      {% if service %}
      {{ words_here.service }} {{ service.bare }}
      {% endif %}
      {% if tax %}
      {{ words_here.tax }} {{ tax_rate }}% {{ tax.bare }}
      {% endif %}
      {{ words_here.total }} {{ total }}
      {% if method %}
      {{ method }} {{ (cash or card).bare }}
      {% endif %}
      {% if change %}
      {{ words_here.change }} {{ change.bare }}
      {% endif %}
      {% if chance(0.4) %}
      {{ words_here.server }}: {{ server }}
      {% endif %}

fields:
  - fact: lines
    keys: [items, order, dishes, ordered_items]
    descriptions: [Food and drink ordered, One entry for each priced line]
    fields:
      - {fact: name, keys: [name, item, dish], descriptions: ["The item as printed, without modifiers"]}
      - {fact: quantity, keys: [quantity, qty, count], descriptions: ["How many, if printed"]}
      - fact: unit
        keys: [unit_price, price_each]
        descriptions: ["Price per unit, only if printed as such"]
      - fact: amount
        keys: [amount, line_total, price]
        descriptions: [Cost of the whole line, The line's total for all its units]
        needs_description: true
      - fact: modifier
        type: text
        keys: [modifier, special_request, note]
        descriptions: [A requested change to the item]
  - fact: total
    keys: [total, total_due, bill_total, grand_total]
    descriptions:
      - "The bill including tax and service, before any tip"
      - "Final amount of the bill, tip excluded"
  - fact: subtotal
    keys: [subtotal, sub_total]
    descriptions: ["Sum before tax and service, if printed", The printed subtotal]
  - {fact: tax, type: money, keys: [tax, tax_amount, vat], descriptions: ["Tax charged, as an amount"]}
  - fact: service
    type: money
    keys: [service_charge, service_fee]
    descriptions: ["The service charge as an amount, not a tip"]
  - fact: discount
    type: money
    keys: [discount, discount_amount]
    descriptions: ["Amount taken off, as a positive figure", "The reduction, without its sign"]
    needs_description: true
  - {fact: cash, type: money, keys: [cash, cash_tendered, cash_paid], descriptions: [Cash handed over]}
  - fact: change
    type: money
    keys: [change, change_given]
    descriptions: [Money returned to the customer]
  - fact: tip
    type: money
    keys: [tip, gratuity]
    descriptions: ["A tip that was really added, not a suggested one"]
  - fact: method
    choices: [cash, card, voucher]
    keys: [payment_method, paid_by]
    descriptions: [How the bill was paid]
  - {fact: venue, keys: [restaurant, venue, cafe_name, merchant], descriptions: [Name of the place]}
  - fact: reference
    keys: [check_number, bill_number]
    descriptions: [The number of the bill or order]
  - {fact: visited, keys: [date, visit_date]}
  - fact: setting
    choices: [dine_in, takeaway, delivery]
    keys: [order_type, service_type]
    descriptions: [Only if the bill names the type of order]
    needs_description: true
