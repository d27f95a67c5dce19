"""Keypoints and alignment: where one picture shows what another shows."""
