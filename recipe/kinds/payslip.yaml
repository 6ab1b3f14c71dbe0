scanned: true
locales: [en_US, en_GB, en_AU, en_CA, en_IN, en_IE]

words:
  trades: [Fabrication, Laboratories, Interiors, Packaging, Foods, Marine, Office Solutions,
    Construction, Medical, Textiles, Tooling, Logistics, Hotels, Plastics]
  roles: [Warehouse Operative, Senior Payroll Clerk, Line Cook, Staff Nurse, Field Service Engineer,
    Receptionist, Assistant Store Manager, Forklift Driver, QA Analyst II, Lab Technician,
    Account Executive, Night Porter]
  departments: [Operations, Finance, Customer Care, Production, R&D, Facilities, Sales North, Dispatch]
  basics: {en: [Basic pay, Regular, Base salary], de: [Grundgehalt], fr: [Salaire de base],
    es: [Salario base], nl: [Basissalaris]}
  extras:
    en: [Overtime, Night shift premium, Commission, Travel allowance, Holiday pay, Back pay,
      On-call allowance, Housing allowance]
    de: [Überstunden, Nachtzuschlag, Urlaubsgeld]
    fr: [Heures sup., Indemnité transport, Majoration nuit]
    es: [Horas extra, Plus transporte, Antigüedad]
    nl: [Overwerk, Vakantiegeld, Ploegentoeslag]
  taxes: {en: [Income tax, PAYE tax, Income tax withheld], de: [Lohnsteuer], fr: [Impôt à la source],
    es: [IRPF], nl: [Loonheffing]}
  pensions: {en: [Pension, Retirement plan, Pension fund], de: [Rentenversicherung], fr: [Retraite],
    es: [Plan de pensiones], nl: [Pensioenpremie]}
  withheld:
    en: [Health insurance, Union dues, Student loan, Canteen, Cycle scheme, Dental plan, Charity giving,
      Salary advance repaid]
    de: [Krankenversicherung, Pflegeversicherung, Arbeitslosenvers.]
    fr: [Mutuelle, Titres restaurant, Prévoyance]
    es: [Desempleo, Cuota sindical, Anticipo]
    nl: [Personeelsvereniging, Fietsplan, WGA-premie]
  rhythms:
    weekly: [Paid weekly, Paid every week]
    biweekly: [Paid fortnightly, Paid every other week]
    monthly: [Paid monthly, Paid once a month]
  captions:
    de: {title: Gehaltsabrechnung, staff: Pers.-Nr., gross: Gesamtbrutto, less: Abzüge gesamt,
      net: Auszahlungsbetrag, paid: Überwiesen am, year: Brutto lfd. Jahr, hired: Eintritt}
    fr: {title: Bulletin de paie, staff: Matricule, gross: Salaire brut, less: Total retenues,
      net: Net à payer, paid: Payé le, year: Cumul brut annuel, hired: Entrée}
    es: {title: Nómina, staff: N.º empleado, gross: Total devengado, less: Total deducciones,
      net: Líquido a percibir, paid: Fecha de pago, year: Bruto acumulado, hired: Fecha de alta}
    nl: {title: Loonstrook, staff: Personeelsnr., gross: Brutoloon, less: Totaal inhoudingen,
      net: Netto uit te betalen, paid: Betaald op, year: Bruto cumulatief, hired: In dienst}

facts:
  words_here: captions.get(language)
  employer: >-
    text(fake.last_name() ~ ' ' ~ pick(pick(trades) ~ ' ' if language == 'en' else '', '& ' ~
    fake.last_name() ~ ' ', pick(trades) ~ ' ' if language == 'en' else pick('Nova ', 'Tec ', 'Euro '))
    ~ (pick('Ltd', 'Ltd.', 'Inc.', 'LLC', 'Limited', 'Co.', 'Pty Ltd', 'LLP', 'Corp') if language ==
    'en' else fake.company_suffix()))
  employee: text(fake.first_name() ~ ' ' ~ fake.last_name())
  staff_id: text(fake.numerify(pick('E#####', '00####', 'EMP-###')))
  role: text(pick(roles))
  department: text(pick(departments))
  rhythm: pick('weekly', 'biweekly', 'monthly') if language == 'en' else 'monthly'
  frequency: label(rhythm, pick(rhythms[rhythm]))
  start: >-
    date(day().replace(day=1, month=between(3, 12)) if rhythm == 'monthly' else
    day().replace(day=between(1, 28), month=between(3, 11)))
  end: >-
    date(later(later(start.value, 32).replace(day=1), -1) if rhythm == 'monthly' else later(start.value,
    6 if rhythm == 'weekly' else 13))
  paid: date(later(end.value, between(0, 5)))
  hired: date(later(start.value, -between(400, 4000)))
  hours: >-
    number(pick(30, 35, 38, 40) * {'weekly': 1, 'biweekly': 2, 'monthly': 4}[rhythm])
  rate: money(price(12, 48))
  periods: between(3, 9)
  earning_names: >-
    [pick(basics[language])] + some(extras[language], 2)
  earnings:
    count: between(1, 3)
    facts:
      name: text(earning_names[index])
      amount: money(price(20, 300) if index else hours.value * rate.value)
  basic: earnings[0].amount
  gross: money(earnings|map(attribute='amount.value')|sum)
  has_pension: chance(0.55)
  deduction_names: >-
    [pick(taxes[language])] + ([pick(pensions[language])] if has_pension else []) +
    some(withheld[language], 3)
  deductions:
    count: between(2, 4)
    facts:
      name: text(deduction_names[index])
      amount: money(gross.value * (uniform(0.01, 0.05) if index else uniform(0.1, 0.22)))
      to_date: money(amount.value * periods)
  tax: deductions[0].amount
  pension: deductions[1].amount if has_pension else none
  taken: money(deductions|map(attribute='amount.value')|sum)
  net: money(gross.value - taken.value)
  year_gross: money(gross.value * periods)
  leave: number(between(1, 25))

layouts:
  - text: |
      {{ employer }}
      {{ pick('PAYSLIP', 'Pay advice', 'Salary slip') }} {{ start }} - {{ end }}
      {% for caption, fact in [(pick('Name', 'Employee'), employee)] + some([('Staff no', staff_id), ('Position', role), ('Dept', department), ('Pay date', paid), ('Joined', hired), ('Manager', fake.name())], between(2, 5)) %}
      {{ caption }}: {{ fact }}
      {% endfor %}
      {{ pick('Earnings', 'PAYMENTS') }}
      {% for each in earnings %}
      {{ row(each.name, each.amount.bare) }}
      {% endfor %}
      Gross pay {{ gross.bare }}
      Deductions
      {% for each in deductions %}
      {{ row(each.name, each.amount.bare) }}
      {% endfor %}
      {% if chance(0.6) %}
      Total deductions {{ taken.bare }}
      {% endif %}
      {{ pick('NET PAY', 'Take-home') }} {{ net }}
      {% if chance(0.4) %}
      Employer's own contribution to benefits (not deducted) {{ money(gross.value * 0.06) }}
      {% endif %}
      {% if chance(0.4) %}
      Leave taken {{ between(1, 12) }} days, remaining {{ leave }} days
      {% endif %}
  - text: |
      {{ row(staff_id, employee, department) }}
      Period ending {{ end }}, paid {{ paid }}
      Earnings | Amount | Deductions | Amount
      {% for i in range([earnings|length, deductions|length]|max) %}
      {{ earnings[i].name ~ ' | ' ~ earnings[i].amount.bare if i < earnings|length else '|' }} | {{ deductions[i].name ~ ' | ' ~ deductions[i].amount.bare if i < deductions|length else '|' }}
      {% endfor %}
      Total | {{ gross.bare }} | Total | {{ taken.bare }}
      Net payable {{ net }}
      {% if chance(0.5) %}
      {{ frequency }}
      {% endif %}
      {% if chance(0.7) %}
      Issued by {{ employer }}. No signature is needed.
      {% endif %}
  - text: |
      EARNINGS STATEMENT
      {{ employer }}
      Pay to the order of {{ employee }}
      {% if chance(0.5) %}
      Employee ID {{ staff_id }}
      {% endif %}
      Check date {{ paid }}  Period {{ start }} thru {{ end }}
      {% if chance(0.5) %}
      {{ frequency }}
      {% endif %}
      {% for each in earnings %}
      {{ each.name }} {{ hours ~ ' hrs @ ' ~ rate.bare ~ ' ' if loop.first }}{{ each.amount.bare }}
      {% endfor %}
      {% set flips = chance(0.3) %}
      {{ row('Item', 'YTD', 'Current') if flips else row('Item', 'Current', 'YTD') }}
      {{ row('Gross', year_gross.bare, gross.bare) if flips else row('Gross', gross.bare, year_gross.bare) }}
      {% for each in deductions %}
      {{ row(each.name, each.to_date.bare, each.amount.bare) if flips else row(each.name, each.amount.bare, each.to_date.bare) }}
      {% endfor %}
      {{ row('Net', money(net.value * periods).bare, net.bare) if flips else row('Net', net.bare, money(net.value * periods).bare) }}
  - text: |
      Dear {{ employee }},
      {{ net }} {{ pick('went into your account', 'was transferred to you') }} on {{ paid }}{{ ' for your work as ' ~ role if chance(0.5) }}.
      You earned {{ gross }} before deductions ({% for each in earnings %}{{ each.name }} {{ each.amount }}{{ '; ' if not loop.last }}{% endfor %}).
      We withheld:
      {% for each in deductions %}
      - {{ each.amount }} {{ each.name }}
      {% endfor %}
      {% if chance(0.4) %}
      Your hourly rate was {{ rate }}. Next period it rises to {{ money(rate.value * 1.04) }}.
      {% endif %}
      {% if chance(0.4) %}
      So far this year you have grossed {{ year_gross }}.
      {% endif %}
      {% if chance(0.4) %}
      You have {{ leave }} days of holiday left.
      {% endif %}
      Payroll, {{ employer }}
  - locales: [de_DE, fr_FR, es_ES, nl_NL]
    text: |
      {{ employer }}
      {{ words_here.title }} {{ start }} - {{ end }}
      {{ employee }}{{ ', ' ~ words_here.staff ~ ' ' ~ staff_id if chance(0.7) }}
      {% if chance(0.5) %}
      {{ words_here.hired }}: {{ hired }}
      {% endif %}
      {% for each in earnings %}
      {{ row(each.name, each.amount.bare) }}
      {% endfor %}
      {{ words_here.gross }} {{ gross.bare }}
      {% for each in deductions %}
      {{ row(each.name, '-' ~ each.amount.bare) }}
      {% endfor %}
      {% if chance(0.5) %}
      {{ words_here.less }} {{ taken.bare }}
      {% endif %}
      {{ words_here.net }} {{ net }}
      {% if chance(0.6) %}
      {{ words_here.paid }} {{ paid }}
      {% endif %}
      {% if chance(0.5) %}
      {{ words_here.year }} {{ year_gross }}
      {% endif %}

fields:
  - {fact: employee, keys: [employee_name, employee, name], descriptions: [Who is paid]}
  - {fact: employer, keys: [employer, company, employer_name], descriptions: [The employer's full name]}
  - {fact: staff_id, keys: [employee_id, staff_number, payroll_number]}
  - {fact: role, keys: [job_title, position]}
  - {fact: department, keys: [department, team]}
  - keys: [pay_period, period]
    fields:
      - {fact: start, keys: [start, from], descriptions: ["First day of the period, if stated"]}
      - {fact: end, keys: [end, to], descriptions: ["Last day of the period, if stated"]}
  - {fact: paid, keys: [pay_date, payment_date], descriptions: [When the money was paid]}
  - fact: frequency
    choices: [weekly, biweekly, monthly]
    keys: [pay_frequency, pay_cycle]
    descriptions: [Only if the text says in words how often pay comes]
    needs_description: true
  - fact: gross
    keys: [gross_pay, gross, total_earnings]
    descriptions: [This period's pay before tax and deductions]
  - fact: net
    keys: [net_pay, take_home_pay, amount_paid]
    descriptions: [This period's pay after tax and deductions]
  - fact: basic
    keys: [base_pay, basic_salary]
    descriptions: ["This period's basic pay, without extras"]
  - fact: tax
    keys: [income_tax, tax_withheld]
    descriptions: ["Income tax for this period, as a positive amount"]
    needs_description: true
  - fact: pension
    type: money
    keys: [pension, retirement_contribution]
    descriptions: ["What the employee paid towards a pension this period, unsigned"]
    needs_description: true
  - fact: taken
    keys: [total_deductions, deductions_total]
    descriptions: ["The sum of deductions, only if printed"]
    needs_description: true
  - fact: year_gross
    keys: [ytd_gross, gross_year_to_date]
    descriptions: [Gross pay so far this year]
  - {fact: hours, keys: [hours, hours_worked]}
  - {fact: rate, keys: [hourly_rate, pay_rate], descriptions: [Pay per hour in this period]}
  - {fact: leave, keys: [leave_balance, holiday_days_left], descriptions: [Days of leave remaining]}
  - fact: earnings
    keys: [earnings, pay_items]
    descriptions: ["Each part of gross pay, without totals"]
    fields:
      - {fact: name, keys: [name, type]}
      - {fact: amount, keys: [amount, value]}
  - fact: deductions
    keys: [deductions, withholdings]
    descriptions: ["Everything taken from the pay, tax included"]
    fields:
      - {fact: name, keys: [name, description]}
      - fact: amount
        keys: [amount, current_amount]
        descriptions: ["For this period, as a positive amount"]
        needs_description: true
