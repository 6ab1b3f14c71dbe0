locales: [en_US, en_GB, en_AU, en_CA, en_IN, en_IE]

words:
  banks: [Harbourline, Northgate, Fernhill, Two Rivers, Alder, Crestway, Stonebridge, Meridale,
    Westmoor]
  outgoing:
    en: [POS GREENBASKET 0412, ATM withdrawal High St, DD City Water, Rent - Flat 2,
      Monthly account fee, Card 4471 FUELSTOP, Transfer to savings, SO Gym membership, Cheque 000214,
      STREAMBOX subscription, Loan repayment, Home insurance premium, Overdraft interest, PHARMACY 22,
      Mobile top-up, Credit card payment, Metro travel pass, Parking fine]
    de: [Miete, Lastschrift Stadtwerke, Bargeldauszahlung, Kontoführung, Kartenzahlung Markt,
      Dauerauftrag Verein]
    fr: [Prlv loyer, Retrait DAB, CB Boulangerie, Cotisation carte, Chèque 4410, Prlv assurance]
    es: [Recibo luz, Retirada cajero, Compra supermercado, Comisión mantenimiento, Cuota hipoteca,
      Recibo gimnasio]
    nl: [Huur, Geldopname, Incasso energie, Kosten betaalpakket, Pin supermarkt, Zorgpremie]
  incoming:
    en: [Payroll deposit, Interest earned, Refund HANDY HUT, Transfer from savings, Cash deposit,
      Tax rebate, Dividend, Fee reversal, Pension, Payment from tenant, Expenses reimbursed,
      Insurance claim payout]
    de: [Gehalt, Zinsgutschrift, Erstattung, Kindergeld, Bareinzahlung, Rente]
    fr: [Vir salaire, Remise de chèque, Remboursement mutuelle, Intérêts, Dépôt espèces, Vir pension]
    es: [Nómina, Devolución compra, Ingreso efectivo, Abono intereses, Transferencia recibida, Pensión]
    nl: [Salaris, Rente, Teruggave belasting, Storting, Toeslag, Terugbetaling]
  products:
    checking: [Everyday Checking, Current Account, Basic Chequing]
    savings: [Easy Saver, High-Yield Savings, Rainy Day Savings Account]
  captions:
    de: {title: Kontoauszug, holder: Kontoinhaber, account: Konto, head: [Datum, Vorgang, Soll, Haben],
      opening: Alter Kontostand, closing: Neuer Kontostand, limit: Dispolimit, until: bis}
    fr: {title: Relevé de compte, holder: Titulaire, account: Compte n°, head: [Date, Libellé, Débit,
      Crédit], opening: Ancien solde, closing: Nouveau solde, limit: Découvert autorisé, until: au}
    es: {title: Extracto, holder: Titular, account: Cuenta, head: [Fecha, Concepto, Cargo, Abono],
      opening: Saldo anterior, closing: Saldo final, limit: Límite de descubierto, until: a}
    nl: {title: Rekeningafschrift, holder: T.n.v., account: Rekening, head: [Datum, Omschrijving, Af,
      Bij], opening: Vorig saldo, closing: Nieuw saldo, limit: Limiet rood staan, until: t/m}

facts:
  words_here: captions.get(language)
  bank: >-
    text(pick(banks) ~ ' ' ~ (pick('Bank', 'Credit Union', 'Bank plc', 'Bank & Trust') if language ==
    'en' else 'Bank ' ~ fake.company_suffix()))
  holder: text(fake.name())
  address: text(fake.address().replace(' \n', '\n').replace('\n', pick('\n', ',\n', ', ')))
  account: >-
    text(fake.numerify(pick('########', '****####', '###-######-#', '#### #### ####')))
  branch_code: text(fake.numerify(pick('##-##-##', '0########')))
  sort: pick('checking', 'checking', 'savings')
  account_type: label(sort, pick(products[sort]))
  start: date(day().replace(day=pick(1, 1, 8, 15)))
  end: date(later(start.value, 29))
  produced: date(later(end.value, between(1, 4)))
  debit_names: some(outgoing[language], 5)
  credit_names: some(incoming[language], 5)
  share_in: pick(0, 0.35, 0.35, 0.5)
  moves:
    count: between(1, 5)
    facts:
      is_in: chance(share_in)
      size: money(price(3, pick(80, 700))).value
      signed: size if is_in else -size
  opening: money(price(20, 4000) + moves|rejectattr('is_in')|sum(attribute='size'))
  lines:
    count: moves|length
    facts:
      is_in: moves[index].is_in
      name: text((credit_names if is_in else debit_names)[index])
      posted: date(later(start.value, index * 5 + between(0, 4)))
      amount: money(moves[index].size)
      debit: none if is_in else amount
      credit: amount if is_in else none
      direction: implied('credit' if is_in else 'debit')
      balance: money(opening.value + moves[:index + 1]|sum(attribute='signed'))
  closing: money(opening.value + moves|sum(attribute='signed'))
  paid_in: money(moves|selectattr('is_in')|sum(attribute='size'))
  paid_out: money(moves|rejectattr('is_in')|sum(attribute='size'))
  overdraft: money(pick(250, 500, 1000, 1500))
  interest: number(uniform(0.1, 4.5), 2)

layouts:
  - text: |
      {{ bank }}
      {{ holder }}
      {% if chance(0.5) %}
      {{ address }}
      {% endif %}
      {{ account_type ~ ' ' if chance(0.6) }}No. {{ account }}{{ '  Branch code ' ~ branch_code if chance(0.5) }}
      Statement {{ pick('period', 'for') }} {{ start }} to {{ end }}

      Date | Details | {{ pick('Debit | Credit', 'Paid out | Paid in', 'Withdrawals | Deposits') }} | Balance
       | {{ pick('Brought forward', 'Opening balance') }} | | | {{ opening.bare }}
      {% for each in lines %}
      {{ each.posted }} | {{ each.name }} | {{ each.debit.bare ~ ' ' if each.debit }}| {{ each.credit.bare ~ ' ' if each.credit }}| {{ each.balance.bare }}
      {% endfor %}
      {% if chance(0.4) %}
       | Totals | {{ paid_out.bare }} | {{ paid_in.bare }} |
      {% endif %}
      {{ pick('Carried forward', 'Closing balance') }} {{ closing }}
      {% if chance(0.3) %}
      Arranged overdraft {{ overdraft }}
      {% endif %}
  - text: |
      Account;{{ account }}
      {% if chance(0.6) %}
      Bank;{{ bank }}
      {% endif %}
      {% if chance(0.8) %}
      Name;{{ holder }}
      {% endif %}
      {% if chance(0.5) %}
      From;{{ start }};To;{{ end }}
      {% endif %}
      {% if chance(0.4) %}
      Exported;{{ produced }}
      {% endif %}
      Posted;Credit;Debit;Narrative
      {% for each in lines %}
      {{ each.posted }};{{ each.credit.bare if each.credit }};{{ each.debit.bare if each.debit }};{{ each.name }}
      {% endfor %}
      {% if chance(0.5) %}
      Starting balance;{{ opening.bare }}
      {% endif %}
      {% if chance(0.8) %}
      Ending balance;{{ closing.bare }}
      {% endif %}
  - text: |
      {{ pick('ACCOUNT SUMMARY', 'Your statement at a glance') }}
      {{ start }} - {{ end }}
      Prepared {{ produced ~ ' ' if chance(0.5) }}for {{ holder }}, account {{ account }}
      Beginning balance {{ opening }}
      Total additions {{ paid_in }}
      Total subtractions {{ paid_out }}
      Ending balance {{ closing }}
      {% if chance(0.4) %}
      Interest rate {{ interest }}% a year
      {% endif %}
      {% if chance(0.3) %}
      Available with your {{ overdraft }} overdraft: {{ money(closing.value + overdraft.value) }}
      {% endif %}

      {% for each in lines %}
      {{ each.posted }} {{ each.name }} {{ each.amount.bare }} {{ 'CR' if each.is_in else 'DR' }}
      {% endfor %}
      {% if chance(0.7) %}
      Deposits are held by {{ bank }}.
      {% endif %}
  - text: |
      {{ bank }} - {{ account_type }}
      Account number: {{ account }}
      {% if chance(0.5) %}
      Routing code: {{ branch_code }}
      {% endif %}
      {% if chance(0.6) %}
      Previous balance: {{ opening }}
      {% endif %}
      | Date | Description | Money in | Money out |
      |---|---|---|---|
      {% for each in lines %}
      | {{ each.posted }} | {{ each.name }} | {{ each.credit or '-' }} | {{ each.debit or '-' }} |
      {% endfor %}
      New balance: {{ closing }}
      {% if chance(0.4) %}
      Keep {{ money(pick(500, 1500)) }} in the account to avoid the monthly fee.
      {% endif %}
      {% if chance(0.5) %}
      Mail to: {{ holder }}
      {{ address }}
      {% endif %}
  - text: |
      Mini statement{{ ', printed ' ~ produced if chance(0.6) }}
      A/C {{ account }}{{ ' ' ~ account_type if chance(0.6) }}
      {% if chance(0.6) %}
      Name: {{ holder }}
      {% endif %}
      {% for each in lines %}
      {{ each.name }}
      {{ each.posted }}  {{ '+' if each.is_in else '-' }}{{ each.amount.bare }}  bal {{ each.balance.bare }}
      {% endfor %}
      Current balance {{ closing }}
      {% if chance(0.5) %}
      Thank you for banking with {{ bank }}
      {% endif %}
  - locales: [de_DE, fr_FR, es_ES, nl_NL]
    text: |
      {{ bank }}
      {{ words_here.title }} {{ start }} {{ words_here.until }} {{ end }}
      {{ words_here.holder }}: {{ holder }}
      {% if chance(0.4) %}
      {{ address }}
      {% endif %}
      {{ words_here.account }} {{ account }}
      {{ words_here.opening }} {{ opening }}
      {{ words_here.head|join(' | ') }}
      {% for each in lines %}
      {{ each.posted }} | {{ each.name }} | {{ each.debit.bare ~ ' ' if each.debit }}| {{ each.credit.bare if each.credit }}
      {% endfor %}
      {{ words_here.closing }} {{ closing }}
      {% if chance(0.4) %}
      {{ words_here.limit }} {{ overdraft }}
      {% endif %}

fields:
  - fact: lines
    keys: [transactions, entries, movements]
    descriptions: ["Every transaction, without opening and closing balances"]
    fields:
      - {fact: name, keys: [description, details, narrative]}
      - {fact: posted, keys: [date, posted_on]}
      - fact: debit
        type: money
        keys: [debit, money_out, withdrawal]
        descriptions:
          - "Money out, unsigned, or null for a credit"
          - "What left the account, as a positive amount"
        needs_description: true
      - fact: credit
        type: money
        keys: [credit, money_in, deposit]
        descriptions: ["Money in, or null for a debit", What came into the account]
      - {fact: balance, keys: [balance, running_balance], descriptions: [Balance printed on this line]}
      - fact: direction
        choices: [debit, credit]
        keys: [type, direction]
        descriptions: ["Debit is money out, and credit is money in"]
  - fact: account
    keys: [account_number, account, account_no]
    descriptions: ["The account's number, as printed"]
  - {fact: bank, keys: [bank, bank_name, institution]}
  - {fact: holder, keys: [account_holder, customer_name, holder], descriptions: [Whose account it is]}
  - {fact: address, keys: [address, mailing_address], descriptions: [The holder's whole address]}
  - fact: account_type
    choices: [checking, savings, credit_card, loan]
    keys: [account_type, product_type]
    descriptions: ["The sort of account, if named"]
  - keys: [period, statement_period]
    fields:
      - {fact: start, keys: [start, from, start_date], descriptions: [First day of the stated period]}
      - {fact: end, keys: [end, to, end_date], descriptions: [Last day of the stated period]}
  - fact: produced
    keys: [generated_on, print_date]
    descriptions: ["When the document was prepared, exported or printed, if stated"]
    needs_description: true
  - fact: opening
    keys: [opening_balance, previous_balance, starting_balance]
    descriptions: [The stated balance before these transactions]
  - fact: closing
    keys: [closing_balance, ending_balance, balance]
    descriptions: [The stated balance after all transactions, "Final balance, without any overdraft"]
  - fact: paid_in
    keys: [total_credits, total_deposits, money_in]
    descriptions: ["The total paid in, only if the statement prints it"]
    needs_description: true
  - fact: paid_out
    keys: [total_debits, total_withdrawals, money_out]
    descriptions: ["The total paid out, only if the statement prints it"]
    needs_description: true
  - {fact: overdraft, keys: [overdraft_limit, overdraft]}
