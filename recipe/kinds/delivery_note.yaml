weight: 0.5
scanned: true
locales: [en_US, en_GB, en_AU, en_IN]

words:
  goods: [Copy paper A4, Nitrile gloves, Pallet wrap, M8 hex bolts, Toner cartridge, Floor cleaner 5L,
    Cable ties 200mm, Safety boots, LED panel 600x600, Oak veneer board, Copper pipe 15mm, Bin liners,
    Masking tape, Wall plugs, Hand soap refill, Hydraulic hose, Gravel 25kg, Filing cabinet]
  carriers: [DHL, UPS, FedEx, DPD, TNT, Royal Mail, Palletways, Blue Dart, Toll, our own van]

facts:
  sender: text(fake.company())
  recipient: text(fake.company())
  address: text(fake.address())
  reference: text(fake.bothify(pick('DN-#####', '##/####', 'D######')))
  order: text(fake.bothify(pick('PO-####', '45########', '??-###')).upper())
  sent: date(day())
  carrier: text(pick(carriers))
  signer: text(fake.name())
  is_damaged: chance(0.3)
  damage: >-
    label(is_damaged, pick('[x] Damaged  [ ] Intact', 'Two cartons crushed on arrival') if is_damaged
    else pick('[ ] Damaged  [x] Intact', 'Received in good condition'))
  names: some(goods, 7)
  lines:
    count: between(1, 6)
    facts:
      name: text(names[index])
      code: text(fake.bothify('??####').upper())
      ordered: number(between(1, 60))
      delivered: number(ordered.value if chance(0.6) else between(0, ordered.value|int))

layouts:
  - text: |
      {{ sender }}
      {{ pick('DELIVERY NOTE', 'Packing slip', 'Despatch note') }} {{ reference }}
      Date: {{ sent }}{% if chance(0.6) %}   Your order: {{ order }}{% endif %}

      {{ pick('Deliver to', 'Ship to') }}: {{ recipient }}
      {{ address }}

      {{ row('Code', 'Description', 'Ordered', 'Delivered') }}
      {% for line in lines %}
      {{ row(line.code, line.name, line.ordered, line.delivered) }}
      {% endfor %}
      {% if chance(0.5) %}
      {{ damage }}
      {% endif %}
      Received by: {{ signer if chance(0.5) else '____________' }}
  - text: |
      Consignee: {{ recipient }}
      Shipper: {{ sender }}
      Sent on {{ sent }} by {{ carrier }}, against order {{ order }}.
      Contents:
      {% for line in lines %}
      - {{ line.delivered }} x {{ line.name }}
      {% endfor %}

fields:
  - {fact: sender, keys: [supplier, sender, shipper], descriptions: [Who sent the goods]}
  - keys: [recipient, consignee, ship_to]
    fields:
      - {fact: recipient, keys: [name, company]}
      - {fact: address, keys: [address, full_address], descriptions: [The whole address, Where the goods go]}
  - {fact: reference, keys: [note_number, delivery_number], descriptions: [The note's own number]}
  - {fact: order, keys: [order_number, po_number], descriptions: [The buyer's order]}
  - {fact: sent, keys: [date, shipped_on, dispatch_date]}
  - {fact: carrier, keys: [carrier, courier]}
  - {fact: signer, keys: [received_by, signed_by]}
  - {fact: damage, keys: [damaged, has_damage], descriptions: [Whether any damage was noted]}
  - {type: money, keys: [total, invoice_amount]}
  - fact: lines
    keys: [items, lines, goods]
    fields:
      - {fact: name, keys: [name, description, product]}
      - {fact: code, keys: [sku, code]}
      - {fact: delivered, keys: [quantity, delivered], descriptions: [How many arrived]}
      - {fact: ordered, keys: [quantity, count], descriptions: [How many were ordered], needs_description: true}
  - {fact: lines, item: name, keys: [products, product_names]}
