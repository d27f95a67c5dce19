from training.cameras import camera_of, folds_of, photos_for


def test_no_camera_serves_in_two_roles_or_two_folds(tmp_path):
    names = ["01", "03", "A_1", "A_3", *(f"Maker_{number}00" for number in range(1, 9))]
    for name in names:
        (tmp_path / f"{name}.jpg").touch()
    roles = [photos_for(role, tmp_path) for role in ("train", "calibrate", "test")]
    for parts in roles, folds_of(sorted(tmp_path.iterdir()), 3):
        assert sorted(path.stem for part in parts for path in part) == names
        assert sum(len(set(map(camera_of, part))) for part in parts) == 10
