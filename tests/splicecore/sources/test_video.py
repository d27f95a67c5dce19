import io
from fractions import Fraction

import av
import cv2
import numpy as np
import pytest

from splicecore import PhotoError, PhotoTooLargeError, examine, load_photo, open_source
from splicecore.provenance.facts import read_facts
from splicecore.provenance.origin import origin_of
from splicecore.rendering import facts_wording
from splicecore.sources import limits, shots
from splicecore.sources.video import Video
from tests.files import xmp
from tests.signing import SOURCE_TYPES, created, mock_server, signed
from tests.synthetic import camera_photo
from tests.videos import RATE, shot, three_shots, video

FRAMES = three_shots()
CLIP = video(FRAMES)
STREAMING = {"movflags": "frag_keyframe+empty_moov"}


def seconds_of(data):
    return [int(part.time) for part in open_source(data).parts]


def error(one, other):
    return np.abs(one.astype(int) - other).mean()


@pytest.mark.parametrize(
    ("format", "codec", "coding"),
    [
        ("mp4", "libx264", {}),
        ("mp4", "libx264", {"options": STREAMING}),
        ("mov", "libx265", {"pix_fmt": "yuv420p10le"}),
        ("webm", "libvpx", {"options": {"live": "1"}}),
        ("matroska", "ffv1", {"pix_fmt": "bgr0"}),
        ("avi", "mjpeg", {"pix_fmt": "yuvj420p"}),
        ("mpegts", "libx264", {}),
        ("asf", "wmv2", {}),
        ("flv", "libx264", {}),
    ],
)
def test_three_shots_give_three_frames_with_their_times(format, codec, coding):
    source = open_source(video(FRAMES, format, codec, **coding))
    assert [int(part.time) for part in source.parts] == [0, 1, 2] and not source.notes
    for part in source.parts:
        assert error(part.photo().rgb, FRAMES[round(part.time * RATE)]) < 3.5
        assert load_photo(part.thumbnail).width == 240


def test_a_bare_stream_without_times_has_its_shots_too():
    assert len(open_source(video(FRAMES, "h264")).parts) == 3


def test_any_frame_can_be_had_and_stepped_to():
    source = open_source(CLIP)
    for at in range(len(FRAMES)):
        photo = source.frame(at / RATE + 0.02).photo()
        assert np.argmin([error(photo.rgb, frame) for frame in FRAMES]) == at
        assert photo.time == at / RATE
    steps = [source.frame(*asked).code for asked in [(1, 1), (1, -1), (-5, -1), (99, 1)]]
    assert steps == ["0:01.100", "0:00.900", "0:00.000", "0:02.900"]


@pytest.mark.parametrize("blur", [(5, 5), (9, 1), (1, 9)])
def test_the_sharpest_frame_stands_for_its_shot(blur):
    frames = [f if at in (4, 17, 21) else cv2.blur(f, blur) for at, f in enumerate(FRAMES)]
    assert [part.time for part in open_source(video(frames)).parts] == [0.4, 1.7, 2.1]


def test_a_quick_pan_a_shake_and_a_flash_are_one_shot():
    still = shot(0, 20, pace=0)
    flash = [*still[:10], np.full_like(still[0], 250), *still[10:]]
    shake = [*shot(0, 20, pace=12)[:1] * 8, *shot(0, 20, pace=12)[1:3] * 5]
    assert [len(seconds_of(video(each))) for each in (shot(0, 30, pace=14), flash, shake)] == [
        1
    ] * 3


def test_a_shot_that_comes_back_and_a_black_screen_add_nothing():
    one, other = shot(0, pace=0), shot(1, pace=0)
    black = [np.zeros_like(one[0])] * RATE
    assert len(seconds_of(video([*black, *one, *other, *one, *other]))) == 2
    assert len(seconds_of(video(black))) == len(seconds_of(video(one[:1]))) == 1


def test_a_dissolve_gives_both_shots_and_no_blend():
    one, other = shot(0, pace=0)[0] // [1, 2, 3], shot(1, pace=0)[0] // [3, 2, 1]
    shares = np.r_[np.zeros(40), np.linspace(0, 1, 25), np.ones(40)]
    frames = [(one + share * (other - one)).astype(np.uint8) for share in shares]
    parts = open_source(video(frames, rate=25)).parts
    assert [round(shares[round(25 * part.time)], 1) for part in parts] == [0, 1]


def test_a_slide_show_of_one_frame_a_picture_gives_each():
    assert seconds_of(video([shot(seed, 1)[0] for seed in range(5)], rate=1)) == [0, 1, 2, 3, 4]


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("quarters", range(4))
def test_frames_are_upright(quarters, mirrored):
    [part] = open_source(video(FRAMES[:1], turn=(90 * quarters, mirrored))).parts
    upright = np.rot90(FRAMES[0], quarters)[:, :: -1 if mirrored else 1]
    assert error(part.photo().rgb, upright) < 3.5
    small = load_photo(part.thumbnail).rgb
    assert error(small, cv2.resize(upright, small.shape[1::-1], interpolation=cv2.INTER_AREA)) < 5


def test_wide_pixels_are_shown_in_proportion():
    [part] = open_source(video(FRAMES[:1], sample_aspect_ratio=Fraction(3, 2))).parts
    assert part.photo().rgb.shape == (180, 480, 3)


@pytest.mark.parametrize("letterboxed", [False, True])
def test_a_frame_is_rated_as_one_however_clean_it_is(letterboxed):
    rgb = np.pad(camera_photo(0, (600, 800)), [(100 * letterboxed,) * 2, (0, 0), (0, 0)])
    [part] = open_source(video([rgb], "matroska", "ffv1", pix_fmt="bgr0")).parts
    case = examine(part.photo())
    assert case.finding.band == "video" and case.answer != "nothing_found"
    assert {rates.found for rates in case.rates.values()} == {0}
    assert "video frame" in str(part.photo().notes[0])


def first_frame(data):
    return open_source(data).parts[0].photo()


@pytest.mark.parametrize("format", ["mp4", "matroska"])
def test_a_videos_tags_are_its_frames_facts_and_its_place_stays_private(format):
    tags = {"location": "+48.8582-002.2945/", "title": "At home"}
    tags |= {"creation_time": "2024-02-29T18:30:05.000000Z"}
    data = video(FRAMES[:1], format, tags=tags)
    facts = read_facts(first_frame(data))
    shown, discreet = (str(facts_wording.rows(facts, asked)) for asked in (True, False))
    assert "2024-02-29 18:30:05 +00:00" in discreet and "0:00.000" in discreet
    for private in ("48.8582", "At home"):
        assert private in shown and private not in discreet


def test_a_videos_labels_are_read():
    label = {"AIGC": '{"Label": "1", "ContentProducer": "x"}'}
    tagged = video(FRAMES[:1], tags=label, options={"movflags": "use_metadata_tags"})
    packet = bytes(16) + xmp(f'Iptc4xmpExt:DigitalSourceType="{SOURCE_TYPES}compositeSynthetic"')
    boxed = CLIP + (len(packet) + 8).to_bytes(4) + b"uuid" + packet
    files = CLIP, tagged, video(FRAMES[:1], "webm", "libvpx", tags=label), boxed
    declared = [origin_of(first_frame(data)).declared for data in files]
    assert declared == [None, "generated", "generated", "ai_edited"]


@pytest.mark.parametrize("format", ["mp4", "mov"])
def test_a_videos_credentials_are_validated(format):
    data = signed(created("trainedAlgorithmicMedia"), format=format, file=video(FRAMES, format))
    case = examine(first_frame(data))
    assert (case.answer, case.origin.credentials.status) == ("signs_of_ai", "valid")
    changed = data.replace(b"x264 - core", b"x264 - CORE")
    assert origin_of(first_frame(changed)).credentials.standing.fault == "file_changed"


@pytest.mark.parametrize(
    ("made", "declared"), [("trainedAlgorithmicMedia", "ai_edited"), ("digitalCapture", None)]
)
def test_a_clip_that_was_cut_in_counts_only_if_ai_made_it(made, declared):
    clip = "clip.mp4", "componentOf", signed(created(made), format="mp4", file=CLIP)
    data = signed(created("digitalCapture"), format="mp4", file=CLIP, ingredients=[clip])
    assert origin_of(first_frame(data)).declared == declared


def sound_only():
    file = io.BytesIO()
    with av.open(file, "w", "mp4") as container:
        stream = container.add_stream("aac", 8000, layout="mono")
        frame = av.AudioFrame.from_ndarray(np.zeros((1, 4096), np.float32), "fltp", "mono")
        frame.sample_rate = 8000
        container.mux([*stream.encode(frame), *stream.encode()])
    return file.getvalue()


def encrypted():
    keys = dict.fromkeys(("encryption_key", "encryption_kid"), "0123456789abcdef" * 2)
    return video(FRAMES[:2], options={"encryption_scheme": "cenc-aes-ctr", **keys})


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: CLIP[: len(CLIP) // 2], "truncated"),
        (lambda: video(FRAMES, options=STREAMING)[:20_000], "truncated"),
        (lambda: video(FRAMES, "webm", "libvpx")[:20_000], "truncated"),
        (lambda: video(FRAMES, "avi", "mpeg4")[:20_000], "truncated"),
        (
            lambda: CLIP[:48] + bytes(CLIP.rindex(b"moov") - 52) + CLIP[CLIP.rindex(b"moov") - 4 :],
            "damaged",
        ),
        (lambda: CLIP.replace(b"avc1\0\0", b"zzzz\0\0"), "cannot read"),
        (encrypted, "encrypted"),
        (sound_only, "only sound"),
    ],
)
def test_a_refusal_names_its_cause(make, cause):
    with pytest.raises(PhotoError, match=cause):
        open_source(make())


def test_frames_that_a_decoder_would_paint_over_are_left_out():
    middle = len(CLIP) // 2
    source = open_source(CLIP[:middle] + bytes(1500) + CLIP[middle + 1500 :])
    assert "damaged" in str(*source.notes)
    refused = 0
    for at, time in enumerate(source.times):
        try:
            assert error(source.frame(time).photo().rgb, FRAMES[at]) < 3.5
        except PhotoError as refusal:
            refused += "damaged" in str(refusal)
    assert 0 < refused <= 2 * RATE


def test_a_webm_that_breaks_off_at_damage_says_so():
    data = video(FRAMES, "webm", "libvpx")
    start = len(data) // 5
    assert "damaged" in str(*open_source(data[:start] + bytes(len(data) - start)).notes)


@pytest.mark.parametrize("format", ["mp4", "matroska", "mpegts"])
def test_overwritten_bytes_give_frames_or_a_cause(format):
    rng, data = np.random.default_rng(0), np.frombuffer(video(FRAMES[8:12], format), np.uint8)
    outcomes = set()
    for _ in range(40):
        changed, places = data.copy(), rng.integers(-900, 900, 6)
        changed[places] = rng.integers(0, 256, 6)
        try:
            outcomes.add(open_source(changed.tobytes()).parts[0].photo().lossy)
        except PhotoError as refusal:
            outcomes.add(str(refusal))
    assert True in outcomes


@pytest.mark.parametrize(
    ("limit", "value", "coding"),
    [
        ("MAX_MINUTES", 0.01, {}),
        ("MAX_MINUTES", 0.01, {"format": "matroska", "options": {"live": "1"}}),
        ("MAX_FRAMES", 29, {}),
        ("MAX_VIDEO_PIXELS", 29 * 180 * 320, {}),
        ("MAX_FRAME_PIXELS", 180 * 319, {}),
    ],
)
def test_past_a_limit_nothing_is_decoded(monkeypatch, limit, value, coding):
    monkeypatch.setattr(limits, limit, value)
    monkeypatch.delattr(Video, "decoded")
    with pytest.raises(PhotoTooLargeError):
        open_source(video(FRAMES, **coding))


def test_of_too_many_shots_the_longest_are_kept_and_the_rest_counted(monkeypatch):
    monkeypatch.setattr(limits, "MAX_SHOTS", 2)
    source = open_source(video([*shot(0), *shot(1, 4), *shot(2)]))
    assert [part.time < 1 or part.time >= 1.4 for part in source.parts] == [True, True]
    assert "Left out: 1" in str(*source.notes)


def test_ten_times_the_length_is_measured_once_a_frame_and_holds_no_more(monkeypatch):
    alive, most, measure = [0], [], shots._measured

    class Counted(shots.Moment):
        def __del__(self):
            alive[0] -= 1

    def counted(*frame):
        alive[0] += 1
        most.append(alive[0])
        return Counted(**vars(measure(*frame)))

    monkeypatch.setattr(shots, "_measured", counted)
    open_source(video(shot(0, 300, (64, 96), pace=0)))
    assert len(most) == 300 and max(most) == max(most[:30]) <= 10


def test_nothing_that_a_file_names_is_opened(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "own.ts").write_bytes(video(FRAMES, "mpegts"))
    with mock_server() as (url, asked):
        for target in ("own.ts", tmp_path / "own.ts", f"{url}/own.ts"):
            playlist = f"#EXTM3U\n#EXT-X-TARGETDURATION:3\n#EXTINF:3,\n{target}\n#EXT-X-ENDLIST\n"
            dash = f'<?xml version="1.0"?>\n<MPD><BaseURL>{target}</BaseURL></MPD>'
            for text in (playlist, f"ffconcat version 1.0\nfile '{target}'\n", dash):
                (tmp_path / "tip.mp4").write_text(text)
                with pytest.raises(PhotoError, match="playlist"):
                    first_frame(tmp_path / "tip.mp4")
                with pytest.raises(PhotoError):
                    first_frame(b"\0\0\0\x08ftyp" + text.encode())
        with pytest.raises(PhotoError, match="points to other files"):
            open_source(CLIP.replace(b"url \0\0\0\1", b"url \0\0\0\0"))
    assert not asked
    assert sorted(path.name for path in tmp_path.iterdir()) == ["own.ts", "tip.mp4"]
