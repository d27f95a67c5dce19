"""Steps through a page without a browser."""


def ran(change):
    app = change.run()
    assert not app.exception
    return app


def press(app, label):
    return ran(next(button for button in app.button if button.label == label).click())


def type_box(app, box):
    for field, value in zip(app.number_input, box, strict=True):
        field.set_value(value)
    return press(app, "Use this box")
