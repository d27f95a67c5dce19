marks-region = Ділянка { $number }
marks-rests-on = Підстави: { $cues }.
marks-twins-legend = Ділянки одного кольору, з’єднані лінією, показують те саме.
marks-twins = Ділянки { $numbers } показують те саме. З пікселів не видно, яка була першою.
marks-same-as = { $count ->
    [1] Показує те саме, що й ділянка { $others }.
   *[other] Показує те саме, що й ділянки { $others }.
}
marks-twin-either = { marks-same-as } З пікселів не видно, яка була першою.
marks-twin-copy = { marks-same-as } Вона ще й схожа на вставлену, тож імовірніше, що копія — саме вона.
marks-twin-source = { marks-same-as } Інших ознак редагування на ній немає.
