"""The bundled models, their thresholds and their measured rates."""
